#pragma once

#include "storage/game_setup.h"

namespace tictactoe {

/// Where this run of the program keeps its unfinished game.
class AutosaveSlot {
 public:
  virtual ~AutosaveSlot() = default;

  /// Throws `WriteError`.
  virtual void save(const GameSetup& setup, const Game& game) = 0;
  virtual void clear() = 0;

  /// Leaves the saved game where it is, and goes on in a new place.
  virtual void moveOn() = 0;
};

}  // namespace tictactoe
