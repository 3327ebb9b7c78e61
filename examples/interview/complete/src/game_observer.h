#pragma once

class Game;

/// What has just happened. The new position and the last move can be read from the game.
enum class GameEvent { Played, Undone, Redone, Jumped, Reset };

/// Hears of each accepted command, so that `Game` need know nothing of screens, logs or scores.
class GameObserver {
 public:
  virtual ~GameObserver() = default;

  virtual void onEvent(const Game& game, GameEvent event) = 0;
};
