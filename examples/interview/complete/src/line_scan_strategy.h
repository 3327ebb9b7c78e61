#pragma once
#include "winning_strategy.h"

/// Counts equal marks both ways from the last move. It suits any board and any M, and costs O(M).
class LineScanStrategy final : public WinningStrategy {
 public:
  explicit LineScanStrategy(int winLength) : winLength_(winLength) {}

  [[nodiscard]] bool completesLine(const Board& board, Cell cell) const override {
    return !winningCells(board, cell).empty();
  }
  [[nodiscard]] std::set<Cell> winningCells(const Board& board, Cell cell) const override {
    std::set<Cell> cells;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
      const int behind = countFrom(board, cell, {-step.row, -step.col});
      const int ahead = countFrom(board, cell, step);
      if (behind + 1 + ahead < winLength_) continue;
      for (int i = -behind; i <= ahead; ++i) cells.insert(cell.moved({i * step.row, i * step.col}));
    }
    return cells;
  }

 private:
  /// How many marks like the one on `cell` follow it in one direction.
  static int countFrom(const Board& board, Cell cell, Cell step) {
    const Cell next = cell.moved(step);
    const bool matches = board.contains(next) && board.at(next) == board.at(cell);
    return matches ? 1 + countFrom(board, next, step) : 0;
  }

  int winLength_;
};
