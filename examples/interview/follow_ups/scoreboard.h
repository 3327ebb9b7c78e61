#pragma once

// "Keep the score over several games."
//
// An observer. The trap is undo: a game can be won, taken back and won again, and it is still one
// game. So the result of the game in play stays open until the next reset.
//
//   game.subscribe(scoreboard);

#include <map>

#include "../complete/src/game.h"

class Scoreboard final : public GameObserver {
 public:
  void onEvent(const Game& game, GameEvent event) override {
    switch (event) {
      case GameEvent::Played:
        openWinner_ = game.winner() == nullptr ? Mark::None : game.winner()->mark();
        break;
      case GameEvent::Reset:
        closeGame();
        break;
      case GameEvent::Undone:
      case GameEvent::Redone:
      case GameEvent::Jumped:
        break;  // Looking back changes no result. Only a new move does.
    }
  }

  /// Call it yourself before you go on with another `Game`, such as one that the other player
  /// starts.
  void closeGame() {
    if (openWinner_ != Mark::None) ++earlierWins_[openWinner_];
    openWinner_ = Mark::None;
  }

  int winsOf(Mark mark) const {
    const int earlier = earlierWins_.contains(mark) ? earlierWins_.at(mark) : 0;
    return mark == openWinner_ ? earlier + 1 : earlier;
  }

 private:
  std::map<Mark, int> earlierWins_;
  Mark openWinner_ = Mark::None;  ///< Who has won the game in play, if anybody.
};
