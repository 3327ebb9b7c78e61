#pragma once

#include "board.h"

// [strategy]
/// Decides whether a move has won.
class WinningStrategy {
 public:
  virtual ~WinningStrategy() = default;

  /// A game begins on this empty board. Throws if the strategy does not suit the board.
  virtual void start(const Board& board) = 0;

  /// A strategy may keep running sums, so it must see every move.
  virtual void onPlaced(Coord /*coord*/, Mark /*mark*/) {}

  /// Whether the mark on `coord` is part of a winning line. Asking changes nothing.
  virtual bool completesLine(const Board& board, Coord coord) const = 0;
};
// [strategy]
