#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe {

bool LineScanStrategy::completesLine(const Board& board, Cell cell) const {
  const Geometry& geometry = *geometry_;
  const Mark mark = board.at(cell);
  const auto matches = [&](Cell other) { return other != kNoCell && board.at(other) == mark; };

  for (int axis = 0; axis < geometry.axisCount(); ++axis) {
    int count = 1;
    for (Cell at = geometry.next(cell, axis); matches(at); at = geometry.next(at, axis)) {
      if (++count == geometry.winLength()) return true;
    }
    for (Cell at = geometry.previous(cell, axis); matches(at); at = geometry.previous(at, axis)) {
      if (++count == geometry.winLength()) return true;
    }
  }
  return false;
}

}  // namespace tictactoe
