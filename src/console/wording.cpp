#include "view/wording.h"

#include <fmt/format.h>

#include "notation/notation.h"
#include "text/text.h"

namespace tictactoe {
namespace {

std::string nameIn(const GameLabels& labels, Seat seat) {
  constexpr int kWidestName = 40;
  return indexOf(seat) < std::ssize(labels.playerNames)
             ? clipped(labels.playerNames[indexOf(seat)], kWidestName)
             : "";
}

std::string nameSuffix(const GameLabels& labels, Seat seat) {
  return nameIn(labels, seat).empty() ? "" : " (" + nameIn(labels, seat) + ")";
}

std::string whyOffBoard(Shape shape, const GameLabels& labels) {
  const auto range = [&](int count) {
    return fmt::format("{}-{}", labels.origin, labels.origin + count - 1);
  };
  const std::string layers =
      shape.layers > 1
          ? fmt::format("{}s {}, ", lowerCase(labels.look.layerName), range(shape.layers))
          : "";
  return fmt::format("That is off the board, which has {}rows {} and columns {}.", layers,
                     range(shape.rows), range(shape.cols));
}

std::string whyOccupied(const Position& position, const Look& look, Cell cell) {
  const Geometry& geometry = position.rules().geometry();
  const Cell top = geometry.cellAt({0, geometry.coordOf(cell).col});
  const bool isColumnFull = look.movesByColumn && !position.state().board.isEmpty(top);
  return isColumnFull ? "That column is full: every cell is occupied." : "That cell is occupied.";
}

std::string whyNotAllowed(const Position& position, const Look& look, Cell cell) {
  const State& state = position.state();
  std::string marks;
  for (const Mark mark : position.rules().marksOf(state.toMove)) {
    if (position.check({cell, mark}) == MoveResult::Accepted) marks += {' ', symbolOf(mark)};
  }
  if (!marks.empty()) {
    return fmt::format("That mark is not allowed. {} can place:{}.",
                       Notation(position.rules(), look).nameOf(state.toMove), marks);
  }
  if (look.closedBy && look.closedBy(state, cell)) {
    const bool hasBoards = look.subBoardSide > 0 || position.rules().geometry().shape().layers > 1;
    return hasBoards ? "That is not allowed: that board is closed." : "That cell is closed.";
  }
  if (look.movesByColumn) return "That is not allowed: a mark must fall. Name just its column.";
  return "That is not allowed here. The playable cells are marked +.";
}

}  // namespace

std::string ruleInForce(const Game& game, const GameLabels& labels) {
  constexpr std::string_view kPlaceholder = "{win}";
  const Geometry& geometry = game.rules().geometry();
  const Shape shape = geometry.shape();
  std::string goal = labels.look.goal;
  if (const std::size_t at = goal.find(kPlaceholder); at != std::string::npos) {
    goal.replace(at, kPlaceholder.size(), std::to_string(geometry.winLength()));
  }
  const std::string layers = shape.layers > 1 ? fmt::format("{}x", shape.layers) : "";
  const std::string variant = labels.variantName.empty() ? "" : " (" + labels.variantName + ")";
  return fmt::format("{}{}x{}, {}{}", layers, shape.rows, shape.cols, goal, variant);
}

std::string statusLine(const Game& game, const GameLabels& labels) {
  const Notation notation(game.rules(), labels.look);
  const Outcome outcome = game.outcome();
  if (!outcome.isOver()) {
    return notation.nameOf(game.toMove()) + " to move" + nameSuffix(labels, game.toMove());
  }
  return notation.statusOf(outcome) +
         (outcome.isDecisive() ? nameSuffix(labels, outcome.seat) : "");
}

std::string resultLine(const Game& game, const GameLabels& labels) {
  const Outcome outcome = game.outcome();
  if (!outcome.isDecisive()) return "It is a draw.";
  std::string name = nameIn(labels, outcome.seat);
  if (name.empty()) name = playerLabel(game, labels, outcome.seat);
  return name + (outcome.kind == Outcome::Kind::Won ? " wins!" : " loses.");
}

std::string playerLabel(const Game& game, const GameLabels& labels, Seat seat) {
  return Notation(game.rules(), labels.look).nameOf(seat) + nameSuffix(labels, seat);
}

std::string whyRefused(const Position& position, const GameLabels& labels, Move move,
                       MoveResult reason) {
  if (reason == MoveResult::GameOver) return kGameIsOver;
  if (reason == MoveResult::OffBoard) {
    return whyOffBoard(position.rules().geometry().shape(), labels);
  }
  if (labels.look.whyRefused) {
    const std::string why = labels.look.whyRefused(position.state(), move);
    if (!why.empty()) return printable(why);
  }
  if (reason == MoveResult::Occupied) return whyOccupied(position, labels.look, move.cell);
  return whyNotAllowed(position, labels.look, move.cell);
}

std::string whyNoSuchMove(Command::Kind kind, const MoveHistory& history) {
  if (kind == Command::Kind::Undo) return "There is no move to undo.";
  if (kind == Command::Kind::Redo) return "There is no move to redo.";
  return fmt::format("There is no such move: jump takes 0 to {}.", history.size());
}

std::string laterMovesWarning(const MoveHistory& history) {
  const int later = history.size() - history.cursor();
  return later == 0 ? "" : fmt::format("A new move will drop {}.", counted(later, "later move"));
}

}  // namespace tictactoe
