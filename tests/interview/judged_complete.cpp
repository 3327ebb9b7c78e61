// Step 3, with the judge in place of its console.

#include "interview/complete/src/game.h"
#include "interview/complete/src/sum_array_strategy.h"
#include "interview/complete/src/win_or_block_bot.h"
#include "interview/judge_protocol.h"

int main() {
  const Header header = readHeader();
  Game::Players players;
  for (int seat = 0; seat < header.seats; ++seat) {
    players.push_back(std::make_shared<WinOrBlockBot>(Header::nameOf(seat), Header::markOf(seat)));
  }
  std::unique_ptr<WinningStrategy> strategy = std::make_unique<LineScanStrategy>(header.winLength);
  if (header.suitsSums()) strategy = std::make_unique<SumArrayStrategy>();
  answerTheJudge(Game(Board(header.rows, header.cols), players, std::move(strategy)));
}
