#pragma once
#include "line_scan_strategy.h"

/// X adds 1 and O subtracts 1, so a line is complete when its sum is N or -N. It costs O(1), but
/// needs two players and M = N. That is why it takes no win length.
class SumArrayStrategy final : public WinningStrategy {
 public:
  explicit SumArrayStrategy(int size) : size_(size), rows_(size), cols_(size) {}

  void onPlaced(Cell cell, Mark mark) override { add(cell, weightOf(mark)); }
  void onRemoved(Cell cell, Mark mark) override { add(cell, -weightOf(mark)); }
  void reset() override { *this = SumArrayStrategy(size_); }

  [[nodiscard]] bool completesLine(const Board& /*board*/, Cell cell) const override {
    return isFull(rows_[cell.row]) || isFull(cols_[cell.col]) ||
           (cell.row == cell.col && isFull(diagonal_)) ||
           (cell.row + cell.col == size_ - 1 && isFull(antiDiagonal_));
  }
  [[nodiscard]] std::set<Cell> winningCells(const Board& board, Cell cell) const override {
    return LineScanStrategy(size_).winningCells(board, cell);  // Sums do not remember cells.
  }

 private:
  static int weightOf(Mark mark) { return mark == Mark::X ? 1 : -1; }
  [[nodiscard]] bool isFull(int sum) const { return sum == size_ || sum == -size_; }

  void add(Cell cell, int amount) {
    rows_[cell.row] += amount;
    cols_[cell.col] += amount;
    if (cell.row == cell.col) diagonal_ += amount;
    if (cell.row + cell.col == size_ - 1) antiDiagonal_ += amount;
  }

  int size_;
  std::vector<int> rows_;
  std::vector<int> cols_;
  int diagonal_ = 0;
  int antiDiagonal_ = 0;
};
