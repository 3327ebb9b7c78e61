#include "cli/dispatch.h"

#include <iostream>

#include "cli/commands.h"
#include "platform/environment.h"
#include "platform/files.h"
#include "platform/process_runner.h"
#include "tictactoe/console/game_logger.h"

namespace tictactoe {

bool dispatch(const Options& options, const GameFactory& games, GameStore& store, BotFactory& bots,
              const Observers& observers, spdlog::logger& logger, std::ostream& out) {
  const Output output{out, std::cerr, options.json};
  ProgressLine progress(std::cerr, isTerminal(StandardStream::Errors));
  if (const auto* const judge = std::get_if<JudgeOptions>(&options.command)) {
    if (judge->describe || judge->starter) {
      describeProblem(*judge, output);
      return true;
    }
    const auto runner = makeProcessRunner(judge->program, Seconds(judge->timeout));
    return judgeCommand(*judge, options.seed.value_or(1), *runner, progress, output);
  }
  if (std::holds_alternative<VariantsOptions>(options.command)) {
    variantsCommand(games.catalogue(), output);
    return true;
  }

  PreparedGame start = startingGame(options.game, games, store);
  GameLogger logging(logger, labelsOf(start.setup));
  std::vector<Subscription> subscriptions;
  subscriptions.push_back(start.game.subscribe(logging));
  for (const auto& observer : observers) subscriptions.push_back(start.game.subscribe(*observer));

  const MakeBot makeBot = [&](const Participant& player) {
    return bots.make(player, options.limits());
  };
  if (const auto* const run = std::get_if<RunOptions>(&options.command)) {
    runCommand(*run, start, *openStandardInput(), store, logger, output);
  } else if (const auto* const solve = std::get_if<SolveOptions>(&options.command)) {
    solveCommand(*solve, start, options.limits(), progress, output);
  } else if (const auto* const count = std::get_if<CountRequest>(&options.command)) {
    countCommand(*count, start, games.newStrategy(), options.limits(), progress, output);
  } else if (const auto* const match = std::get_if<MatchOptions>(&options.command)) {
    matchCommand(*match, start, makeBot, progress, output);
  } else {
    hintCommand(start, *makeBot({"hard"}), output);
  }
  return true;
}

}  // namespace tictactoe
