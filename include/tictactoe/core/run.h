#pragma once

#include <vector>

#include "tictactoe/core/board.h"
#include "tictactoe/core/geometry.h"

namespace tictactoe {

/// Equal marks in a row, with no gap. It may be shorter or longer than a winning line.
struct Run {
  Cell first;
  int length = 0;
};

[[nodiscard]] Run runThrough(const Geometry& geometry, const Board& board, Cell cell, int axis);

/// The cells, sorted, of all the runs through `cell` that are from M to `longest` cells long.
[[nodiscard]] std::vector<Cell> cellsOfRuns(const Geometry& geometry, const Board& board, Cell cell,
                                            int longest);

}  // namespace tictactoe
