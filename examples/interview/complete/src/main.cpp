#include <spdlog/sinks/stdout_sinks.h>

#include <iostream>

#include "console.h"
#include "console_view.h"
#include "game_logger.h"
#include "players.h"
#include "sum_array_strategy.h"

int main(int argc, char** argv) {
  const bool withBot = argc > 1 && std::string(argv[argc - 1]) == "bot";
  int size = 3;
  int winLength = 3;
  const int numbers = argc - (withBot ? 2 : 1);
  const bool isRead = numbers == 2 && readExactly(argv[1], size) && readExactly(argv[2], winLength);
  if ((numbers > 0 && !isRead) || winLength < 2 || winLength > size || size > 50) {
    std::cerr << "Usage: interview_game [N M] [bot], where 2 <= M <= N <= 50\n";
    return 2;
  }

  std::optional<Cell> typed;
  Game::Players players;
  players.push_back(std::make_unique<HumanPlayer>("X", Mark::X, typed));
  if (withBot) players.push_back(std::make_unique<SimpleBot>("O", Mark::O));
  if (!withBot) players.push_back(std::make_unique<HumanPlayer>("O", Mark::O, typed));
  std::unique_ptr<WinningStrategy> strategy = std::make_unique<LineScanStrategy>(winLength);
  if (winLength == size) strategy = std::make_unique<SumArrayStrategy>(size);
  spdlog::logger logger("game", std::make_shared<spdlog::sinks::stderr_sink_st>());
  GameLogger log(logger);
  ConsoleView view(std::cout);

  Game game(Board(size, size), std::move(players), std::move(strategy), {&log, &view});
  view.onEvent(game);
  playOnConsole(game, typed, std::cin, std::cout);
}
