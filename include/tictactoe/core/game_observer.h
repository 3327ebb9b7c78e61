#pragma once

#include <cstdint>

namespace tictactoe {

class Game;

/// Which command was accepted. Read the new state from the game.
enum class GameEvent : std::uint8_t { Played, Undone, Redone, Jumped, Reset };

/// Is notified of each accepted command. Views, logs, scores and autosave are all observers.
///
/// Observers are called after the command took effect, in the order that they subscribed. A command
/// sent from inside a callback is refused. If an observer throws, the command stands and the others
/// still hear it; the first exception then reaches whoever gave the command.
class GameObserver {
 public:
  virtual ~GameObserver() = default;
  virtual void onEvent(const Game& game, GameEvent event) = 0;
};

}  // namespace tictactoe
