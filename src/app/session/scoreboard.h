#pragma once

#include <map>
#include <vector>

#include "session/session_control.h"

namespace tictactoe {

struct Score {
  std::vector<int> wins{};  ///< Of the player who now has each seat.
  int draws = 0;
};

/// Keeps the score by player, whichever seat they have. A game counts once, by the way that it last
/// ended. Where one seat loses and nobody wins, each of the others scores.
class Scoreboard final : public GameObserver {
 public:
  explicit Scoreboard(const SessionControl& session) : session_(session) {}

  void onEvent(const Game& game, GameEvent event) override;

  [[nodiscard]] Score score() const;

 private:
  const SessionControl& session_;
  std::map<int, std::vector<Participant>> winnersByGame_;  ///< A draw has none.
};

}  // namespace tictactoe
