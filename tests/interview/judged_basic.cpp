// Step 1, with the judge in place of its own `main`.

#define main playBasic
#include "interview/01_basic.cpp"
#undef main

#include "interview/judge_protocol.h"

int main() {
  const Header header = readHeader();
  answerTheJudge(Game(header.rows, {Player("X", Mark::X), Player("O", Mark::O)}));
}
