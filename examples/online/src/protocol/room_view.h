#pragma once

#include <nlohmann/json.hpp>

#include "rooms/room.h"

namespace tictactoe::online {

/// All that the page shows to somebody in that role, so that it needs no rule. It has no token.
[[nodiscard]] nlohmann::json viewOf(const Room& room, Role viewer);

}  // namespace tictactoe::online
