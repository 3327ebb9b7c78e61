#pragma once

#include "tictactoe/core/winning_strategy.h"

namespace tictactoe {

/// The naive check, O(N² M): try every cell as the start of a line. It works out coordinates for
/// itself, so it is an independent oracle. Flat boards only.
class WholeBoardScan final : public WinningStrategy {
 public:
  void start(const Geometry& geometry) override {
    shape_ = geometry.shape();
    winLength_ = geometry.winLength();
  }

  [[nodiscard]] bool completesLine(const Board& board, Cell cell) const override {
    for (int row = 0; row < shape_.rows; ++row) {
      for (int col = 0; col < shape_.cols; ++col) {
        if (board.at(Cell{(row * shape_.cols) + col}) != board.at(cell)) continue;
        for (const Coord step : kFlatAxes) {
          if (isLine(board, {row, col}, step, board.at(cell))) return true;
        }
      }
    }
    return false;
  }

 private:
  [[nodiscard]] bool isLine(const Board& board, Coord at, Coord step, Mark mark) const {
    for (int i = 0; i < winLength_; ++i, at = at + step) {
      if (at.row >= shape_.rows || at.col < 0 || at.col >= shape_.cols) return false;
      if (board.at(Cell{(at.row * shape_.cols) + at.col}) != mark) return false;
    }
    return true;
  }

  Shape shape_;
  int winLength_ = 0;
};

}  // namespace tictactoe
