#include "tictactoe/core/run.h"

#include <set>

namespace tictactoe {

Run runThrough(const Geometry& geometry, const Board& board, Cell cell, int axis) {
  if (board.isEmpty(cell)) return {cell, 0};
  const auto matches = [&](Cell other) {
    return other != kNoCell && board.at(other) == board.at(cell);
  };

  // Each walk also stops where it began, since a run may fill a ring.
  Run run{cell, 1};
  for (Cell at = geometry.previous(cell, axis); matches(at) && at != cell;
       at = geometry.previous(at, axis)) {
    run = {at, run.length + 1};
  }
  for (Cell at = geometry.next(cell, axis); matches(at) && at != run.first;
       at = geometry.next(at, axis)) {
    ++run.length;
  }
  return run;
}

std::vector<Cell> cellsOfRuns(const Geometry& geometry, const Board& board, Cell cell,
                              int longest) {
  std::set<Cell> cells;
  for (int axis = 0; axis < geometry.axisCount(); ++axis) {
    const Run run = runThrough(geometry, board, cell, axis);
    if (run.length < geometry.winLength() || run.length > longest) continue;
    Cell at = run.first;
    for (int i = 0; i < run.length; ++i, at = geometry.next(at, axis)) cells.insert(at);
  }
  return {cells.begin(), cells.end()};
}

}  // namespace tictactoe
