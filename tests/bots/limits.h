#pragma once

#include "tictactoe/testing/detail/bot_check.h"

namespace tictactoe {

inline SearchLimits ampleLimits() { return {.time = Seconds(3600)}; }

using detail::limitedToLooks;

}  // namespace tictactoe
