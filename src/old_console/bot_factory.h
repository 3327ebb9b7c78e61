#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "storage/game_setup.h"
#include "tictactoe/core/player.h"

namespace tictactoe::inline old {

/// Makes a bot of any kind but `Human`, which gives up when `stop` is set.
using BotFactory = std::function<std::unique_ptr<Player>(std::string kind, std::stop_token stop)>;

}  // namespace tictactoe::inline old
