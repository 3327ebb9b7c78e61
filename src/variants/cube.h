#pragma once

#include <vector>

#include "tictactoe/core/geometry.h"

namespace tictactoe {

/// A stack of square layers. Four axes lie within a layer, and nine lead on to the next.
inline Geometry cube(int side, int winLength) {
  std::vector<Coord> axes(kFlatAxes.begin(), kFlatAxes.end());
  for (const int row : {-1, 0, 1}) {
    for (const int col : {-1, 0, 1}) axes.push_back({.row = row, .col = col, .layer = 1});
  }
  return {{side, side, side}, winLength, axes};
}

}  // namespace tictactoe
