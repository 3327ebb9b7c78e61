#include "old_console/scoreboard.h"

#include <algorithm>

namespace tictactoe::inline old {

void Scoreboard::onEvent(const Game& game, GameEvent event) {
  if (players_ != record_.setup.players) {
    players_ = record_.setup.players;
    results_.assign(1, Outcome::inProgress());
  }
  if (event == GameEvent::Played && game.outcome().isOver()) results_.back() = game.outcome();
  if (event == GameEvent::Reset && results_.back().isOver()) results_.emplace_back();
}

int Scoreboard::wins(Seat seat) const {
  if (players_ != record_.setup.players) return 0;
  return static_cast<int>(
      std::ranges::count_if(results_, [seat](Outcome result) { return result.favours(seat); }));
}

int Scoreboard::draws() const {
  if (players_ != record_.setup.players) return 0;
  return static_cast<int>(std::ranges::count(results_, Outcome::drawn()));
}

}  // namespace tictactoe::inline old
