// Step 2, with the judge in place of its console.

#include "interview/02_machine_coding/game.h"
#include "interview/02_machine_coding/line_scan_strategy.h"
#include "interview/02_machine_coding/sum_array_strategy.h"
#include "interview/judge_protocol.h"

int main() {
  const Header header = readHeader();
  std::unique_ptr<WinningStrategy> strategy = std::make_unique<LineScanStrategy>(header.winLength);
  if (header.suitsSums()) strategy = std::make_unique<SumArrayStrategy>();
  const std::vector<Player> players{Player("X", Mark::X), Player("O", Mark::O)};
  answerTheJudge(Game(Board(header.rows, header.cols), players, std::move(strategy)));
}
