#pragma once

#include <string>

#include "winning_strategy.h"

/// The board in this picture. `strategy` hears of each mark, as it would from a game.
inline Board placeMarks(WinningStrategy& strategy, const std::vector<std::string>& rows) {
  Board board(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      const Mark mark{rows[row][col]};
      board.set({row, col}, mark);
      if (mark != Mark::None) strategy.onPlaced({row, col}, mark);
    }
  }
  return board;
}
