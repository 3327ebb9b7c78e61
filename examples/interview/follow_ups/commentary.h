#pragma once

// "Add a running commentary."
//
// An observer. The event tells a new move from a redo, and the game has the details.

#include <ostream>

#include "../complete/src/game.h"

class Commentary final : public GameObserver {
 public:
  explicit Commentary(std::ostream& out) : out_(out) {}

  void onEvent(const Game& game, GameEvent event) override {
    if (event != GameEvent::Played) return;
    const Player& mover = game.playerOfMove(game.history().cursor() - 1);
    const Coord coord = game.history().lastMove().coord;
    out_ << mover.name() << " takes " << coord.row << ' ' << coord.col;
    out_ << (game.status() == GameStatus::Won ? " and wins.\n" : ".\n");
  }

 private:
  std::ostream& out_;
};
