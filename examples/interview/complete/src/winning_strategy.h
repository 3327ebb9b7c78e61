#pragma once

#include <memory>
#include <set>

#include "board.h"

/// Decides whether a move has won.
class WinningStrategy {
 public:
  virtual ~WinningStrategy() = default;

  /// A game begins on this empty board. Throws if the strategy does not suit the board.
  virtual void start(const Board& board) = 0;

  /// A strategy may keep running sums, so it must see every move and every undo.
  virtual void onPlaced(Coord /*coord*/, Mark /*mark*/) {}
  virtual void onRemoved(Coord /*coord*/, Mark /*mark*/) {}

  /// Whether the mark on `coord` is part of a winning line. Asking changes nothing.
  virtual bool completesLine(const Board& board, Coord coord) const = 0;

  /// The cells of all the winning lines through the mark on `coord`.
  virtual std::set<Coord> winningCells(const Board& board, Coord coord) const = 0;

  /// A copy with the same sums, so that a move can be tried without changing this one.
  virtual std::unique_ptr<WinningStrategy> clone() const = 0;
};
