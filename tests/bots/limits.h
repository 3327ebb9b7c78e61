#pragma once

#include "tictactoe/testing/detail/bot_check.h"

namespace tictactoe {

inline SearchLimits ampleLimits() { return {.time = Seconds(3600)}; }

inline constexpr std::size_t kAmpleBytes = 1 << 24;

using detail::limitedToLooks;

}  // namespace tictactoe
