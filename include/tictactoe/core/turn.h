#pragma once

#include "tictactoe/core/state.h"

namespace tictactoe {

/// What `Rules` use to change a game. Each change is recorded, so a variant needs no undo code.
class Turn {
 public:
  virtual ~Turn() = default;

  /// Shows each change at once. `toMove` is still the mover, and `ply` already counts this move.
  [[nodiscard]] virtual const State& state() const = 0;

  /// Replaces whatever `cell` holds. `Mark::None` clears it.
  virtual void put(Cell cell, Mark mark) = 0;

  virtual void remember(Memo memo) = 0;

  /// Asks the game's `WinningStrategy` whether the mark on `cell` is one of M in a row.
  [[nodiscard]] virtual bool completesLine(Cell cell) const = 0;
};

}  // namespace tictactoe
