// A person against a bot, drawn on the console and logged through spdlog.
// Link with tictactoe::console and tictactoe::bots.

#include <spdlog/sinks/stdout_sinks.h>
#include <tictactoe/bots/bots.h>
#include <tictactoe/console/board_view.h>
#include <tictactoe/console/game_logger.h>
#include <tictactoe/console/human_player.h>
#include <tictactoe/console/stream_prompt.h>
#include <tictactoe/core/match.h>
#include <tictactoe/core/standard_rules.h>
#include <tictactoe/core/sum_array_strategy.h>

#include <iostream>

using namespace tictactoe;

int main() {
  // [wiring]
  spdlog::logger logger("game", std::make_shared<spdlog::sinks::stderr_sink_st>());
  StreamPrompt prompt(std::cin, std::cout);
  BoardView view(std::cout);
  GameLogger log(logger);
  HumanPlayer ann("Ann", prompt);
  const auto bob = makeBot(BotLevel::Hard, "Bob", /*seed=*/1);

  auto rules = std::make_shared<StandardRules>(Geometry::grid(3, 3, /*winLength=*/3));
  Game game(rules, std::make_unique<SumArrayStrategy>());
  const Subscription drawing = game.subscribe(view);
  const Subscription logging = game.subscribe(log);

  view.draw(game);
  Match(game, {ann, *bob}).play();
  // [wiring]
}
