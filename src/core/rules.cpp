#include "tictactoe/core/rules.h"

#include "tictactoe/core/run.h"

namespace tictactoe {

void Rules::legalMoves(const State& state, std::vector<Move>& out) const {
  const std::span<const Mark> marks = marksOf(state.toMove);
  for (Cell cell{0}; cell.index < state.board.cellCount(); ++cell.index) {
    if (!state.board.isEmpty(cell) && !reopens(state, cell)) continue;
    for (const Mark mark : marks) {
      if (allows(state, {cell, mark})) out.push_back({cell, mark});
    }
  }
}

std::vector<Cell> Rules::winningCells(const State& state, Cell last) const {
  return cellsOfRuns(geometry(), state.board, last, /*longest=*/state.board.cellCount());
}

}  // namespace tictactoe
