#include <fmt/format.h>

#include "cli/commands.h"
#include "notation/apply_command.h"
#include "notation/board_text.h"
#include "notation/move_order.h"
#include "notation/notation.h"
#include "notation/option_text.h"
#include "notation/origin_check.h"
#include "notation/script.h"
#include "platform/files.h"
#include "text/errors.h"
#include "text/path.h"
#include "text/text.h"

namespace tictactoe {
namespace {

const Variant& variantOf(const GameOptions& options, const GameFactory& games) {
  const Catalogue& catalogue = games.catalogue();
  const std::string firstName =
      catalogue.variants().empty() ? "" : catalogue.variants().front().name;
  return catalogue.find(options.variant.value_or(firstName));
}

PreparedGame newGame(const GameOptions& options, const GameFactory& games) {
  const Variant& variant = variantOf(options, games);
  Choices choices = options.choices;
  choices.options = optionsIn(options.variantOptions, variant);
  return games.create(variant, choices);
}

/// A saved game brings its own settings, so options may only repeat them.
void requireSameSettings(const GameOptions& options, const GameSetup& setup,
                         const GameFactory& games) {
  const Choices& asked = options.choices;
  const Settings& saved = setup.settings;
  const auto require = [](bool agrees, const char* option) {
    if (!agrees) {
      throw InputError(fmt::format("{} differs from the saved game; leave it out", option));
    }
  };
  require(!options.variant || variantOf(options, games).name == setup.variant.name, "--variant");
  require(!asked.size || (asked.size->rows == saved.rows && asked.size->cols == saved.cols),
          "--size");
  require(asked.winLength.value_or(saved.winLength) == saved.winLength, "--win");
  require(asked.seats.value_or(saved.seats) == saved.seats, "the number of --players");
  require(asked.boards.value_or(saved.boards) == saved.boards, "--boards");
  for (const auto& [name, value] : optionsIn(options.variantOptions, setup.variant)) {
    require(value == setup.settings.options.at(name), "--option");
  }
}

void seatPlayers(const GameOptions& options, std::vector<Participant>& players) {
  if (options.names.size() > players.size()) {
    throw InputError(fmt::format("--names has {} for {}", counted(options.names.size(), "name"),
                                 counted(players.size(), "seat")));
  }
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    if (options.choices.seats) {
      players[seat].kind = seat < options.kinds.size() ? options.kinds[seat] : Participant::kHuman;
    }
    if (seat < options.names.size()) players[seat].name = options.names[seat];
  }
}

void playMoves(const std::string& script, bool isOriginGiven, const GameSetup& setup,
               Game& game) try {
  const std::vector<Command> commands =
      parseScript(script, Notation(game.rules(), labelsOf(setup)).dialect());
  OriginCheck origin(game.rules().geometry().shape());
  for (const Command& command : commands) origin.note(command);
  int number = 0;
  for (const Command& command : commands) {
    ++number;
    if (const MoveResult result = applyCommand(command, game); result != MoveResult::Accepted) {
      throw InputError(fmt::format("command {} is refused: {}{}", number, nameOf(result),
                                   isOriginGiven ? "" : origin.advice()));
    }
  }
} catch (const InputError& error) {
  throw InputError(std::string("--moves: ") + error.what());
}

PreparedGame gameFromBoard(const std::string& text, GameOptions options,
                           const GameFactory& games) try {
  const Settings& defaults = variantOf(options, games).defaults;
  if (text.find('/') == std::string::npos && defaults.rows > 1) {
    throw InputError("put / between the rows, as in XO./.X./..O");
  }
  const std::vector<std::string> rows =
      rowsIn(text, options.choices.size.value_or(BoardSize{defaults.rows, defaults.cols}));
  const BoardSize size{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
  if (variantOf(options, games).adjustable.size && !options.choices.size) {
    options.choices.size = size;
  }
  PreparedGame start = newGame(options, games);

  const Shape shape = start.game.rules().geometry().shape();
  requireMarksToFixThePosition(start.game.position());
  if (shape.layers > 1) throw InputError("it takes only a flat board");
  if (shape.rows != size.rows || shape.cols != size.cols) {
    throw InputError(fmt::format("it is {}x{}, but the game is {}x{}", size.rows, size.cols,
                                 shape.rows, shape.cols));
  }
  const Board target = boardOf(rows, start.game.rules(), start.game.board());
  const bool marksFall = start.setup.variant.look.movesByColumn;
  for (const Move move : moveOrderTo(target, start.game.position(), marksFall)) {
    std::ignore = start.game.play(move);
  }
  return start;
} catch (const InputError& error) {
  throw InputError(std::string("--board: ") + error.what());
}

}  // namespace

void requirePlaceToSave(const std::optional<std::string>& file, const GameStore& store) try {
  if (!file) return;
  requireFolderOf(pathOf(*file));
  if (store.exists(pathOf(*file))) std::ignore = store.load(pathOf(*file));
} catch (const InputError& error) {
  throw InputError(std::string("--save replaces only a saved game, and ") + error.what());
}

PreparedGame startingGame(const GameOptions& options, const GameFactory& games,
                          const GameStore& store) {
  PreparedGame start = [&] {
    if (options.load) return store.load(pathOf(*options.load));
    if (options.board) return gameFromBoard(*options.board, options, games);
    return newGame(options, games);
  }();
  if (options.load) requireSameSettings(options, start.setup, games);
  seatPlayers(options, start.setup.players);
  if (options.moves) playMoves(*options.moves, options.origin.has_value(), start.setup, start.game);
  return start;
}

}  // namespace tictactoe
