#pragma once

#include <cstdlib>

#include "winning_strategy.h"

/// X adds 1 and O subtracts 1, so a line is complete when its sum is N or -N. It costs O(1), but
/// needs two players and M = N. That is why it takes no win length.
class SumArrayStrategy final : public WinningStrategy {
 public:
  void start(const Board& board) override {
    if (board.rows() != board.cols()) throw std::invalid_argument("sums need a square board");
    size_ = board.rows();
    rows_.assign(size_, 0);
    cols_.assign(size_, 0);
    diagonal_ = 0;
    antiDiagonal_ = 0;
  }

  // [sums]
  void onPlaced(Coord coord, Mark mark) override {
    if (mark != Mark::X && mark != Mark::O) {
      throw std::invalid_argument("the sums count only X and O, so use LineScanStrategy");
    }
    const int amount = mark == Mark::X ? 1 : -1;
    rows_[coord.row] += amount;
    cols_[coord.col] += amount;
    if (isOnDiagonal(coord)) diagonal_ += amount;
    if (isOnAntiDiagonal(coord)) antiDiagonal_ += amount;
  }

  bool completesLine(const Board& /*board*/, Coord coord) const override {
    if (isComplete(rows_[coord.row]) || isComplete(cols_[coord.col])) return true;
    if (isOnDiagonal(coord) && isComplete(diagonal_)) return true;
    return isOnAntiDiagonal(coord) && isComplete(antiDiagonal_);
  }
  // [sums]

 private:
  static bool isOnDiagonal(Coord coord) { return coord.row == coord.col; }
  bool isOnAntiDiagonal(Coord coord) const { return coord.row + coord.col == size_ - 1; }
  bool isComplete(int sum) const { return std::abs(sum) == size_; }

  int size_ = 0;
  std::vector<int> rows_;
  std::vector<int> cols_;
  int diagonal_ = 0;
  int antiDiagonal_ = 0;
};
