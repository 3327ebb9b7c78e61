// Step 2, with the judge in place of its own `main`.

#define main playStrategies
#include "interview/02_strategies.cpp"
#undef main

#include "interview/judge_protocol.h"

int main() {
  const Header header = readHeader();
  answerTheJudge(Game(Board(header.rows, header.cols), {Player("X", Mark::X), Player("O", Mark::O)},
                      header.suitsSums() ? makeStrategy(header.rows, header.winLength)
                                         : std::make_unique<LineScanStrategy>(header.winLength)));
}
