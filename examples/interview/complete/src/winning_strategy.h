#pragma once
#include <set>

#include "board.h"

/// Decides whether a move has won. The commands may change it, and the queries only read it.
class WinningStrategy {
 public:
  virtual ~WinningStrategy() = default;

  virtual void onPlaced(Cell /*cell*/, Mark /*mark*/) {}
  virtual void onRemoved(Cell /*cell*/, Mark /*mark*/) {}
  virtual void reset() {}

  /// Whether the mark on `cell` is part of a winning line, and the cells of all such lines.
  [[nodiscard]] virtual bool completesLine(const Board& board, Cell cell) const = 0;
  [[nodiscard]] virtual std::set<Cell> winningCells(const Board& board, Cell cell) const = 0;
};
