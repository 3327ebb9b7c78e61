#pragma once

/// A row and a column, counted from 0. It also serves as a step, such as {0, 1} for "to the right".
struct Coord {
  int row = 0;
  int col = 0;

  Coord operator+(Coord step) const { return {row + step.row, col + step.col}; }
};
