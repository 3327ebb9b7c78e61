// Step 3, with the judge in place of its console.

#include "interview/complete/src/game.h"
#include "interview/complete/src/players.h"
#include "interview/complete/src/sum_array_strategy.h"
#include "interview/judge_protocol.h"

int main() {
  const Header header = readHeader();
  Game::Players players;
  for (int seat = 0; seat < header.seats; ++seat) {
    players.push_back(std::make_unique<SimpleBot>(Header::nameOf(seat), Header::markOf(seat)));
  }
  std::unique_ptr<WinningStrategy> strategy = std::make_unique<LineScanStrategy>(header.winLength);
  if (header.suitsSums()) strategy = std::make_unique<SumArrayStrategy>(header.rows);
  answerTheJudge(
      Game(Board(header.rows, header.cols), std::move(players), std::move(strategy), {}));
}
