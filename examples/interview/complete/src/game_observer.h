#pragma once
class Game;

/// Hears of each move, undo, redo, jump and reset. So `Game` need know nothing of screens or logs.
class GameObserver {
 public:
  virtual ~GameObserver() = default;
  virtual void onEvent(const Game& game) = 0;
};
