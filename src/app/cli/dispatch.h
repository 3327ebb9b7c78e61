#pragma once

#include "cli/bot_factory.h"
#include "cli/options.h"
#include "cli/parts.h"
#include "storage/game_factory.h"
#include "storage/game_store.h"

namespace tictactoe {

/// Runs any command but `play`, with those of the arguments that it uses. Returns false if the
/// judge found a fault.
bool dispatch(const Options& options, const GameFactory& games, GameStore& store, BotFactory& bots,
              const Observers& observers, spdlog::logger& logger, std::ostream& out);

}  // namespace tictactoe
