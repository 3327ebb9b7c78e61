#pragma once

#include <filesystem>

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

  /// Goes back to the place before the last `moveOn`. Doing so again returns here.
  virtual void goBack() = 0;

  /// If `file` is an autosave, moves it into this slot, so that its game is not kept twice.
  virtual void takeOver(const std::filesystem::path& file) = 0;
};

}  // namespace tictactoe
