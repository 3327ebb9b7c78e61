#pragma once

// "Keep the score over several games."
//
// An observer. The trap is counting one game twice, since a game can be won, taken back and won
// again. So each game has one result: the way that it last ended. A loaded game is a new one, which
// counts when it is ended here, whatever it counted for before it was saved.
//
// The score goes by name, so it follows a player who changes marks. Give each a name of their own.
//
//   game.subscribe(scoreboard);

#include <map>

#include "../complete/src/game.h"

/// It follows one `Game`, through its resets and replacements.
class Scoreboard final : public GameObserver {
 public:
  void onEvent(const Game& game, GameEvent event) override {
    switch (event) {
      case GameEvent::Played:
        noteResult(game);
        break;
      case GameEvent::Reset:
      case GameEvent::Replaced:
        ++gameNumber_;
        break;
      case GameEvent::Undone:
      case GameEvent::Redone:
      case GameEvent::Jumped:
        break;  // Looking back changes no result.
    }
  }

  int winsOf(const std::string& name) const { return countOf(name); }
  int draws() const { return countOf(std::nullopt); }

 private:
  using Result = std::optional<std::string>;  ///< The winner's name, or nothing for a draw.

  void noteResult(const Game& game) {
    if (game.status() == GameStatus::Won) resultByGame_[gameNumber_] = game.winner()->name();
    if (game.status() == GameStatus::Drawn) resultByGame_[gameNumber_] = std::nullopt;
  }

  int countOf(const Result& wanted) const {
    int count = 0;
    for (const auto& [number, result] : resultByGame_) {
      if (result == wanted) ++count;
    }
    return count;
  }

  std::map<int, Result> resultByGame_;
  int gameNumber_ = 0;
};
