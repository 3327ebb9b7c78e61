#pragma once

#include <tictactoe/bots/bots.h>

#include <functional>
#include <stop_token>

namespace tictactoe::online {

/// Lets a bot think away from the event loop.
class BotRunner {
 public:
  virtual ~BotRunner() = default;

  /// Copies `position` and returns at once. Later it calls `onMove` on the event loop, unless
  /// `stop` was requested first. If `onMove` throws, it is called again after a pause.
  virtual void think(BotLevel level, const Position& position, std::stop_token stop,
                     std::function<void(Move)> onMove) = 0;
};

}  // namespace tictactoe::online
