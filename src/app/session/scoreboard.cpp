#include "session/scoreboard.h"

namespace tictactoe {

void Scoreboard::onEvent(const Game& game, GameEvent event) {
  if (event != GameEvent::Played || !game.outcome().isOver()) return;
  const SessionView now = session_.view();
  Players winners;
  for (int seat = 0; seat < std::ssize(now.setup.players); ++seat) {
    if (game.outcome().favours(seatAt(seat))) winners.insert(now.setup.players[seat].number);
  }
  winnersByGame_[now.gameNumber] = winners;
}

void Scoreboard::onSessionEvent(const SessionEvent& /*event*/) {
  if (tableNow() == table_) return;
  table_ = tableNow();
  winnersByGame_.clear();
}

Score Scoreboard::score() const {
  const std::vector<Participant>& players = session_.view().setup.players;
  Score score{.wins = std::vector<int>(players.size())};
  for (const auto& [gameNumber, winners] : winnersByGame_) {
    if (winners.empty()) ++score.draws;
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
      if (winners.contains(players[seat].number)) ++score.wins[seat];
    }
  }
  return score;
}

Scoreboard::Players Scoreboard::tableNow() const {
  Players table;
  for (const Participant& player : session_.view().setup.players) table.insert(player.number);
  return table;
}

}  // namespace tictactoe
