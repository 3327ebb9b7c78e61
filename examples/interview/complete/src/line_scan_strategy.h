#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>

#include "winning_strategy.h"

/// One step along a row, a column, and each diagonal.
inline constexpr std::array kDirections{Coord{0, 1}, Coord{1, 0}, Coord{1, 1}, Coord{1, -1}};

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
    return !winningCells(board, coord).empty();
  }

  std::set<Coord> winningCells(const Board& board, Coord coord) const override {
    std::set<Coord> cells;
    for (const Coord step : kDirections) {
      const int ahead = countFrom(board, coord, step);
      const int behind = countFrom(board, coord, {-step.row, -step.col});
      if (behind + 1 + ahead < winLength_) continue;
      for (int distance = -behind; distance <= ahead; ++distance) {
        cells.insert(coord + Coord{distance * step.row, distance * step.col});
      }
    }
    return cells;
  }

  std::unique_ptr<WinningStrategy> clone() const override {
    return std::make_unique<LineScanStrategy>(*this);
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
