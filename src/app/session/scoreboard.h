#pragma once

#include <map>
#include <set>
#include <vector>

#include "session/session_control.h"
#include "session/session_observer.h"

namespace tictactoe {

struct Score {
  std::vector<int> wins{};  ///< Of the player who now has each seat.
  int draws = 0;
};

/// The score of the players at the table, whichever seats they have. It starts again when one is
/// replaced, as all are by an opened file. A game counts once, by the way that it last ended. Where
/// one seat loses and nobody wins, each of the others scores.
class Scoreboard final : public SessionObserver {
 public:
  explicit Scoreboard(const SessionControl& session) : session_(session), table_(tableNow()) {}

  void onEvent(const Game& game, GameEvent event) override;
  void onSessionEvent(const SessionEvent& event) override;

  [[nodiscard]] Score score() const;

 private:
  using Players = std::set<int>;  ///< By their numbers.

  [[nodiscard]] Players tableNow() const;

  const SessionControl& session_;
  Players table_;
  std::map<int, Players> winnersByGame_;  ///< A draw has none.
};

}  // namespace tictactoe
