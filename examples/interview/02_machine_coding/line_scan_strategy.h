#pragma once

#include <algorithm>

#include "winning_strategy.h"

/// Counts equal marks both ways from the last move. It suits any board and any M, and costs O(M).
class LineScanStrategy final : public WinningStrategy {
 public:
  explicit LineScanStrategy(int winLength) : winLength_(winLength) {}

  void start(const Board& board) override {
    if (winLength_ < 1 || winLength_ > std::max(board.rows(), board.cols())) {
      throw std::invalid_argument("the win length must fit on the board");
    }
  }

  bool completesLine(const Board& board, Coord coord) const override {
    for (const Coord step : {Coord{0, 1}, Coord{1, 0}, Coord{1, 1}, Coord{1, -1}}) {
      const int ahead = countFrom(board, coord, step);
      const int behind = countFrom(board, coord, {-step.row, -step.col});
      if (behind + 1 + ahead >= winLength_) return true;
    }
    return false;
  }

 private:
  /// How many marks like the one on `coord` follow it in one direction.
  static int countFrom(const Board& board, Coord coord, Coord step) {
    int count = 0;
    Coord next = coord + step;
    while (board.contains(next) && board.at(next) == board.at(coord)) {
      ++count;
      next = next + step;
    }
    return count;
  }

  int winLength_;
};
