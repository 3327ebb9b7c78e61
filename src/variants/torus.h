#pragma once

#include "tictactoe/core/geometry.h"

namespace tictactoe {

/// A board whose lines leave by one edge and come back by the opposite one.
inline Geometry torus(int rows, int cols, int winLength) {
  const auto wrap = [rows, cols](Coord from, Coord step) {
    return Coord{(from.row + step.row + rows) % rows, (from.col + step.col + cols) % cols};
  };
  return {{rows, cols}, winLength, kFlatAxes, wrap};
}

}  // namespace tictactoe
