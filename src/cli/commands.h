#pragma once

#include <spdlog/fwd.h>

#include <istream>
#include <ostream>

#include "cli/options.h"
#include "old_console/autosave_folder.h"
#include "old_console/bot_factory.h"
#include "old_console/wording.h"
#include "storage/game_store.h"
#include "tictactoe/bots/search_limits.h"

namespace tictactoe {

/// What the composition root hands to a command.
struct Context {
  const Options& options;
  const GameFactory& factory;
  GameStore& store;
  const AutosaveFolder& autosaves;
  const BotFactory& makeBot;
  spdlog::logger& logger;
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool interactive;  ///< `in` and `out` are a terminal.
  bool errIsTerminal;
};

/// The game that the options describe. A refused command in `--moves` is an `InputError`.
PreparedGame startingGame(const Context& context, const std::optional<std::filesystem::path>& file);

inline PreparedGame startingGame(const Context& context) {
  return startingGame(context, context.options.load);
}

inline SearchLimits searchLimits(const Options& options, double seconds) {
  return {.time = Seconds(seconds), .memoryMiB = static_cast<std::size_t>(options.memoryMiB)};
}

void playCommand(const Context& context);
void runCommand(const Context& context);
void variantsCommand(const Context& context);
void hintCommand(const Context& context);
void solveCommand(const Context& context);
void countCommand(const Context& context);
void matchCommand(const Context& context);

/// Returns whether the learner's program passed.
bool judgeCommand(const Context& context);

}  // namespace tictactoe
