#pragma once

#include "tictactoe/core/board.h"
#include "tictactoe/core/geometry.h"

namespace tictactoe {

/// Finds out whether the last move made a line. `Rules` decide what a line means.
///
/// All implementations give the same answers, and differ only in cost. Each game needs its
/// own object.
class WinningStrategy {
 public:
  virtual ~WinningStrategy() = default;

  /// Called once, before any other call. `geometry` stays valid for all the later calls.
  virtual void start(const Geometry& geometry) = 0;

  /// Called for every change to the board, because a strategy may keep running sums.
  virtual void onPlaced(Move /*move*/) {}
  virtual void onRemoved(Move /*move*/) {}

  /// Whether the mark on `cell` is one of M equal marks in a row. The cell must hold a mark.
  [[nodiscard]] virtual bool completesLine(const Board& board, Cell cell) const = 0;
};

}  // namespace tictactoe
