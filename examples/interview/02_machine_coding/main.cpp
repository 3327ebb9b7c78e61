// Builds the objects and connects them.

#include "console.h"
#include "line_scan_strategy.h"
#include "sum_array_strategy.h"

std::unique_ptr<WinningStrategy> makeStrategy(int size, int winLength) {
  if (winLength == size) return std::make_unique<SumArrayStrategy>();
  return std::make_unique<LineScanStrategy>(winLength);
}

int main(int argc, char** argv) {
  int size = 3;
  int winLength = 3;
  if (argc == 3) {
    size = numberIn(argv[1]).value_or(0);
    winLength = numberIn(argv[2]).value_or(0);
  }
  const bool hasBothOrNeither = argc == 1 || argc == 3;
  const bool isInRange = 2 <= winLength && winLength <= size && size <= 50;
  if (!hasBothOrNeither || !isInRange) {
    std::cerr << "Usage: game [N M], where 2 <= M <= N <= 50\n";
    return 2;
  }

  try {
    Console console(std::cin, std::cout);
    const Player first = console.readPlayer(Mark::X);
    const Player second = console.readPlayer(Mark::O);
    Game game(Board(size, size), {first, second}, makeStrategy(size, winLength));
    console.run(game);
    return 0;
  } catch (const std::invalid_argument& error) {
    std::cerr << "Error: " << error.what() << ".\n";
    return 2;
  }
}
