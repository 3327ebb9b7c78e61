#pragma once

#include <string>

#include "winning_strategy.h"

/// The board in this picture. `strategy` starts afresh and hears of each mark, as in a game.
inline Board placeMarks(WinningStrategy& strategy, const std::vector<std::string>& rows) {
  Board board(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
  strategy.start(board);
  for (const Coord coord : board.allCells()) {
    const Mark mark{rows[coord.row][coord.col]};
    if (mark == Mark::None) continue;
    board.set(coord, mark);
    strategy.onPlaced(coord, mark);
  }
  return board;
}
