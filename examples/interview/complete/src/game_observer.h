#pragma once

class Game;

/// What has just happened. The new position and the last move can be read from the game.
enum class GameEvent { Played, Undone, Redone, Jumped, Reset, Replaced };

/// Hears of each accepted command, so that `Game` need know nothing of screens, logs or scores.
///
/// Observers are called after the change, in the order that they subscribed. They only look.
class GameObserver {
 public:
  virtual ~GameObserver() = default;

  virtual void onEvent(const Game& game, GameEvent event) = 0;
};
