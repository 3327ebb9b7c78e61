#pragma once

// "Could this 3x3 board come from a real game?"
//
// It needs no search. X starts, so X has as many marks as O, or one more. And whoever has a line
// must have moved last. A larger board needs one more check: the winner's lines must share a cell.

#include "../complete/src/line_scan_strategy.h"

inline int countOf(const Board& board, Mark mark) {
  int count = 0;
  for (const Coord coord : board.allCells()) {
    if (board.at(coord) == mark) ++count;
  }
  return count;
}

inline bool hasLine(const Board& board, Mark mark) {
  const LineScanStrategy threeInARow(3);
  for (const Coord coord : board.allCells()) {
    if (board.at(coord) == mark && threeInARow.completesLine(board, coord)) return true;
  }
  return false;
}

inline bool isPossible(const Board& board) {
  const int leadOfX = countOf(board, Mark::X) - countOf(board, Mark::O);
  if (leadOfX == 1) return !hasLine(board, Mark::O);  // X moved last.
  if (leadOfX == 0) return !hasLine(board, Mark::X);  // O moved last, or nobody has moved.
  return false;
}
