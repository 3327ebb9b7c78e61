#include <fmt/format.h>
#include <spdlog/logger.h>

#include "cli/commands.h"
#include "notation/apply_command.h"
#include "notation/notation.h"
#include "notation/option_text.h"
#include "notation/origin_check.h"
#include "notation/script.h"
#include "platform/files.h"
#include "platform/text_input.h"
#include "text/errors.h"
#include "text/path.h"
#include "text/text.h"

namespace tictactoe {
namespace {

struct Refusal {
  std::uint64_t command;
  MoveResult reason;
};

struct Refusals {
  static constexpr std::size_t kMostListed = 100;

  std::uint64_t count = 0;
  std::vector<Refusal> listed;
  std::string adviceOnOrigin;
};

Refusals applyScript(const std::string& name, std::streambuf& in, const Dialect& dialect,
                     Game& game, spdlog::logger& logger) {
  Refusals refusals;
  OriginCheck origin(game.rules().geometry().shape());
  std::uint64_t number = 0;
  const CommandSink apply = [&](const Command& command) {
    ++number;
    origin.note(command);
    const MoveResult result = applyCommand(command, game);
    if (result == MoveResult::Accepted) return;
    logger.debug("command {} refused: {}", number, nameOf(result));
    if (++refusals.count <= Refusals::kMostListed) refusals.listed.push_back({number, result});
  };

  try {
    if (name == "-") requireStandardInputAtMost(kLargestScript);
    const auto file = name == "-" ? nullptr : openForReading(pathOf(name), kLargestScript);
    readScript(*TextInput(file ? *file : in, kLargestScript).rdbuf(), dialect, apply);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", name == "-" ? "standard input" : name, error.what()));
  }
  refusals.adviceOnOrigin = origin.advice();
  return refusals;
}

Json winningCellsOf(const Game& game) {
  const Geometry& geometry = game.rules().geometry();
  Json cells = Json::array();
  for (const Cell cell : game.winningCells()) {
    const Coord at = geometry.coordOf(cell);
    cells.push_back(geometry.shape().layers > 1 ? Json{at.layer, at.row, at.col}
                                                : Json{at.row, at.col});
  }
  return cells;
}

Json resultOf(const PreparedGame& played, const Notation& notation, const Refusals& refusals) {
  const Game& game = played.game;
  const std::string note = GameView(game, labelsOf(played.setup)).note();
  const Outcome outcome = game.outcome();
  const auto seatIf = [](bool applies, Seat seat) {
    return applies ? Json(indexOf(seat) + 1) : Json();
  };
  std::vector<Move> legal;
  game.position().legalMoves(legal);
  Json listed = Json::array();
  for (const auto& [command, reason] : refusals.listed) {
    listed.push_back({{"command", command}, {"reason", nameOf(reason)}});
  }

  return {{"board", rowsOf(game)},
          {"status", notation.statusOf(outcome)},
          {"over", outcome.isOver()},
          {"winner", seatIf(outcome.kind == Outcome::Kind::Won, outcome.seat)},
          {"loser", seatIf(outcome.kind == Outcome::Kind::Lost, outcome.seat)},
          {"to_move", seatIf(!outcome.isOver(), game.toMove())},
          {"ply", game.history().cursor()},
          {"history", game.history().size()},
          {"legal_moves", legal.size()},
          {"winning_cells", winningCellsOf(game)},
          {"refused", refusals.count},
          {"refusals", listed},
          {"note", note.empty() ? Json() : Json(note)},
          {"options", played.setup.settings.options}};
}

}  // namespace

void runCommand(const RunOptions& options, PreparedGame& start, std::streambuf& in,
                GameStore& store, spdlog::logger& logger, const Output& output) {
  requirePlaceToSave(options.save, store);
  const Notation notation(start.game.rules(), labelsOf(start.setup));
  const Refusals refusals = applyScript(options.script, in, notation.dialect(), start.game, logger);
  if (refusals.count > 0) {
    const Refusal first = refusals.listed.front();
    output.err << fmt::format(
        "Ignored {}; the first was command {}: {}{}\n", counted(refusals.count, "refused command"),
        first.command, nameOf(first.reason), options.isOriginGiven ? "" : refusals.adviceOnOrigin);
  }
  // Saved first, so that a closed output pipe cannot lose the game.
  if (options.save) store.save(pathOf(*options.save), start.setup, start.game);
  if (output.asJson) {
    output.print(resultOf(start, notation, refusals));
  } else {
    output.err << optionsLine(start.setup.settings.options);
    output.out << plainReport(start.game, notation);
  }
}

}  // namespace tictactoe
