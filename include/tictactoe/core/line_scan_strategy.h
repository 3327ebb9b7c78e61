#pragma once

#include "tictactoe/core/winning_strategy.h"

namespace tictactoe {

/// Walks both ways from the last move along each axis, and counts equal marks.
///
/// O(M) for a move. It keeps no totals, so undo costs nothing.
class LineScanStrategy final : public WinningStrategy {
 public:
  void start(const Geometry& geometry) override { geometry_ = &geometry; }
  [[nodiscard]] bool completesLine(const Board& board, Cell cell) const override;

 private:
  const Geometry* geometry_ = nullptr;
};

}  // namespace tictactoe
