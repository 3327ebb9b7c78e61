#pragma once

#include <atomic>
#include <memory>

#include "tictactoe/bots/search_limits.h"

namespace tictactoe {

inline SearchLimits ampleLimits() { return {.time = Seconds(3600)}; }

/// Time is up once the clock has been read so often, however fast the machine is.
inline SearchLimits limitedToLooks(int looks) {
  return {.time = Seconds(looks),
          .clock = [ticks = std::make_shared<std::atomic<int>>()] { return Seconds(++*ticks); }};
}

}  // namespace tictactoe
