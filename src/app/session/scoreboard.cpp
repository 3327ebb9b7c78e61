#include "session/scoreboard.h"

#include "session/roster.h"

namespace tictactoe {

void Scoreboard::onEvent(const Game& game, GameEvent event) {
  if (event != GameEvent::Played || !game.outcome().isOver()) return;
  const SessionView now = session_.view();
  std::vector<Participant> winners;
  for (int seat = 0; seat < std::ssize(now.setup.players); ++seat) {
    if (game.outcome().favours(seatAt(seat))) winners.push_back(now.setup.players[seat]);
  }
  winnersByGame_[now.gameNumber] = winners;
}

Score Scoreboard::score() const {
  const std::vector<Participant>& players = session_.view().setup.players;
  Score score{.wins = std::vector<int>(players.size())};
  for (const auto& [gameNumber, winners] : winnersByGame_) {
    if (winners.empty()) ++score.draws;
    for (const Participant& winner : winners) {
      for (std::size_t seat = 0; seat < players.size(); ++seat) {
        if (Roster::areOnePlayer(winner, players[seat])) ++score.wins[seat];
      }
    }
  }
  return score;
}

}  // namespace tictactoe
