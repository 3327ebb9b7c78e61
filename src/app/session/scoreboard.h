#pragma once

#include <algorithm>
#include <vector>

#include "session/session_observer.h"
#include "tictactoe/core/game.h"

namespace tictactoe {

/// The results of the games so far.
struct Score {
  std::vector<Outcome> results{Outcome::inProgress()};  ///< The last is the current game's.

  /// Where one seat loses and nobody wins, each of the others scores.
  [[nodiscard]] int wins(Seat seat) const {
    return static_cast<int>(
        std::ranges::count_if(results, [seat](Outcome result) { return result.favours(seat); }));
  }
  [[nodiscard]] int draws() const {
    return static_cast<int>(std::ranges::count(results, Outcome::drawn()));
  }
};

/// Keeps the score. A game counts once, by the way that it last ended. New players start from zero,
/// and in a rematch each score follows its player.
class Scoreboard final : public SessionObserver {
 public:
  void onEvent(const Game& game, GameEvent event) override {
    seats_ = game.rules().seatCount();
    if (event == GameEvent::Played && game.outcome().isOver()) {
      score_.results.back() = game.outcome();
    }
    if (event == GameEvent::Reset) score_.results.emplace_back();
  }

  void onSessionEvent(const SessionEvent& event) override {
    if (event.replacesGame()) score_.results.emplace_back();
    if (event.kind == SessionEvent::Kind::PlayersChanged) score_ = {};
    if (event.kind != SessionEvent::Kind::Rematch) return;
    for (Outcome& result : score_.results) {
      if (result.isDecisive()) result.seat = seatAt((indexOf(result.seat) + seats_ - 1) % seats_);
    }
  }

  [[nodiscard]] const Score& score() const { return score_; }

 private:
  Score score_;
  int seats_ = 2;
};

}  // namespace tictactoe
