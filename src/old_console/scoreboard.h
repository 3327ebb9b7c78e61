#pragma once

#include <vector>

#include "storage/game_factory.h"

namespace tictactoe::inline old {

/// The running score. A game counts once, by the way that it last ended.
///
/// The score starts again when other players sit down.
class Scoreboard final : public GameObserver {
 public:
  explicit Scoreboard(const PreparedGame& record)
      : record_(record), players_(record.setup.players), results_(1) {}

  void onEvent(const Game& game, GameEvent event) override;

  /// Where one seat loses and nobody wins, each of the others scores.
  [[nodiscard]] int wins(Seat seat) const;
  [[nodiscard]] int draws() const;

 private:
  const PreparedGame& record_;
  std::vector<Participant> players_;
  std::vector<Outcome> results_;  ///< The last is the current game's.
};

}  // namespace tictactoe::inline old
