#pragma once

#include "tictactoe/core/board.h"
#include "tictactoe/core/geometry.h"

namespace tictactoe {

/// How a line through the last move is found. What a line means is for `Rules` to say.
///
/// All implementations give the same answers, and differ only in cost. One object follows one
/// board.
class WinningStrategy {
 public:
  virtual ~WinningStrategy() = default;

  /// Comes first, with the board empty. `geometry` stays valid for all the later calls.
  virtual void start(const Geometry& geometry) = 0;

  /// Every change to the board is reported, for strategies that keep running totals.
  virtual void onPlaced(Move /*move*/) {}
  virtual void onRemoved(Move /*move*/) {}

  /// Whether the mark on `cell` is one of M equal marks in a row. The cell must hold a mark.
  [[nodiscard]] virtual bool completesLine(const Board& board, Cell cell) const = 0;
};

}  // namespace tictactoe
