#include <cctype>

#include "tictactoe/view/game_view.h"
#include "view/placeholders.h"
#include "view/seats.h"

namespace tictactoe {
namespace {

std::string whyOffBoard(const Geometry& geometry, const GameLabels& labels) {
  const Shape shape = geometry.shape();
  const auto range = [&](int count) {
    return std::to_string(labels.origin) + "-" + std::to_string(labels.origin + count - 1);
  };
  std::string layers;
  if (shape.layers > 1) {
    for (const unsigned char letter : filled(labels.look.layerName, geometry, labels)) {
      layers += static_cast<char>(std::tolower(letter));
    }
    layers += "s " + range(shape.layers) + ", ";
  }
  return "That is off the board, which has " + layers + "rows " + range(shape.rows) +
         " and columns " + range(shape.cols) + ".";
}

std::string whyOccupied(const Position& position, const Look& look, Cell cell) {
  const Geometry& geometry = position.rules().geometry();
  const Cell top = geometry.cellAt({0, geometry.coordOf(cell).col});
  const bool isColumnFull = look.movesByColumn && !position.state().board.isEmpty(top);
  return isColumnFull ? "That column is full." : "That cell is occupied.";
}

std::string whyNotAllowed(const Position& position, const GameLabels& labels, Move move) {
  const Look& look = labels.look;
  const State& state = position.state();
  std::string otherMarks;
  for (const Mark mark : position.rules().marksOf(state.toMove)) {
    if (position.check({move.cell, mark}) == MoveResult::Accepted) {
      otherMarks += {' ', symbolOf(mark)};
    }
  }
  if (!otherMarks.empty()) {
    const std::string fault =
        move.mark == Mark::None ? "That move needs its mark. " : "That mark is not allowed. ";
    return fault + seatLabel(position.rules(), labels, state.toMove) + " can place:" + otherMarks +
           ".";
  }
  if (look.closedBy && look.closedBy(state, move.cell)) {
    const bool hasBoards = look.subBoardSide > 0 || position.rules().geometry().shape().layers > 1;
    return hasBoards ? "That is not allowed: that board is closed." : "That cell is closed.";
  }
  if (look.movesByColumn) {
    return "That is not allowed: a mark must fall to the lowest empty cell of its column.";
  }
  return "That is not allowed: the rules forbid that cell now.";
}

}  // namespace

std::string whyRefused(const Position& position, const GameLabels& labels, Move move) {
  const MoveResult result = position.check(move);
  if (result == MoveResult::Accepted) return "";
  if (result == MoveResult::GameOver) return "The game is over.";
  if (result == MoveResult::OffBoard) {
    return whyOffBoard(position.rules().geometry(), labels);
  }

  const Look& look = labels.look;
  if (const std::string own = look.whyRefused ? look.whyRefused(position.state(), move) : "";
      !own.empty()) {
    return filled(own, position.rules().geometry(), labels);
  }
  if (result == MoveResult::Occupied) return whyOccupied(position, look, move.cell);
  return whyNotAllowed(position, labels, move);
}

}  // namespace tictactoe
