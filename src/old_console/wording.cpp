#include "old_console/wording.h"

#include <fmt/format.h>

#include "text/text.h"

namespace tictactoe::inline old {
namespace {

std::string nameSuffix(const Participant& player) {
  constexpr int kWidestName = 40;
  if (!player.name.empty()) return " (" + clipped(player.name, kWidestName) + ")";
  return player.kind == "human" ? "" : fmt::format(" ({})", player.kind);
}

std::string whyOffBoard(const PreparedGame& record) {
  const Shape shape = record.game.rules().geometry().shape();
  const std::string layers =
      shape.layers > 1 ? fmt::format("{}s 0-{}, ", lowerCase(record.setup.variant.look.layerName),
                                     shape.layers - 1)
                       : "";
  return fmt::format("That is off the board, which has {}rows 0-{} and columns 0-{}.", layers,
                     shape.rows - 1, shape.cols - 1);
}

std::string whyNotAllowed(const PreparedGame& record, const Command& command) {
  const Game& game = record.game;
  std::vector<Move> legal;
  game.position().legalMoves(legal);
  const Cell cell = game.rules().geometry().cellAt(command.coord);
  std::string marks;
  for (const Move move : legal) {
    if (move.cell == cell) marks += {' ', symbolOf(move.mark)};
  }
  if (!marks.empty() && command.kind == Command::Kind::Place) {
    return fmt::format("That mark is not allowed. {} can place:{}.",
                       notationOf(record).nameOf(game.toMove()), marks);
  }
  const auto& closedBy = record.setup.variant.look.closedBy;
  if (closedBy && closedBy(game.position().state(), cell)) {
    return "That is not allowed: that board is closed.";
  }
  if (record.setup.variant.look.movesByColumn) {
    return "That is not allowed: a mark must fall. Name just its column.";
  }
  return "That is not allowed here. The playable cells are marked +.";
}

std::string whyNoSuchMove(const PreparedGame& record, const Command& command) {
  if (command.kind == Command::Kind::Undo) return "There is no move to undo.";
  if (command.kind == Command::Kind::Redo) return "There is no move to redo.";
  return fmt::format("There is no such move: jump takes 0 to {}.", record.game.history().size());
}

}  // namespace

std::string ruleInForce(const PreparedGame& record) {
  constexpr std::string_view kPlaceholder = "{win}";
  const Geometry& geometry = record.game.rules().geometry();
  const Shape shape = geometry.shape();
  std::string goal = record.setup.variant.look.goal;
  if (const std::size_t at = goal.find(kPlaceholder); at != std::string::npos) {
    goal.replace(at, kPlaceholder.size(), std::to_string(geometry.winLength()));
  }
  const std::string layers = shape.layers > 1 ? fmt::format("{}x", shape.layers) : "";
  return fmt::format("{}{}x{}, {} ({})", layers, shape.rows, shape.cols, goal,
                     record.setup.variant.name);
}

std::string statusLine(const PreparedGame& record) {
  const Outcome outcome = record.game.outcome();
  const Seat seat = outcome.isOver() ? outcome.seat : record.game.toMove();
  const std::string status = outcome.isOver() ? notationOf(record).statusOf(outcome)
                                              : notationOf(record).nameOf(seat) + " to move";
  return outcome.kind == Outcome::Kind::Drawn
             ? status
             : status + nameSuffix(record.setup.players[indexOf(seat)]);
}

std::string playerLabel(const PreparedGame& record, Seat seat) {
  return notationOf(record).nameOf(seat) + nameSuffix(record.setup.players[indexOf(seat)]);
}

std::string whyRefused(const PreparedGame& record, const Command& command, MoveResult result) {
  switch (result) {
    case MoveResult::GameOver:
      return "The game is over. Undo, jump back, or start a new game.";
    case MoveResult::OffBoard:
      return whyOffBoard(record);
    case MoveResult::Occupied:
      return command.kind == Command::Kind::Drop ? "That column is full: every cell is occupied."
                                                 : "That cell is occupied.";
    case MoveResult::NoSuchMove:
      return whyNoSuchMove(record, command);
    default:
      return whyNotAllowed(record, command);
  }
}

std::string laterMovesWarning(const MoveHistory& history) {
  const int later = history.size() - history.cursor();
  return later == 0 ? "" : fmt::format("A new move will drop {}.", counted(later, "later move"));
}

std::string_view nameOf(Verdict::Value value) {
  constexpr std::array<std::string_view, 4> kNames{"unknown", "win", "draw", "loss"};
  return kNames[static_cast<std::size_t>(value)];
}

std::string describe(const Verdict& verdict) {
  return fmt::format("{}{}", nameOf(verdict.value),
                     verdict.plies ? fmt::format(" in {}", *verdict.plies) : "");
}

}  // namespace tictactoe::inline old
