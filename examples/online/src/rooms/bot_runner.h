#pragma once

#include <tictactoe/bots/bots.h>

#include <functional>
#include <optional>
#include <stop_token>

namespace tictactoe::online {

/// Lets a bot think away from the event loop.
class BotRunner {
 public:
  /// Gets the bot's move, or nothing if the bot failed.
  using OnAnswer = std::function<void(std::optional<Move>)>;

  virtual ~BotRunner() = default;

  /// Copies `position` and returns at once. Later it calls `onAnswer` on the event loop, unless
  /// `stop` was requested first. If `onAnswer` throws, it is called again after a pause. A failure
  /// is an answer too, and never an exception.
  virtual void think(BotLevel level, const Position& position, std::stop_token stop,
                     OnAnswer onAnswer) noexcept = 0;
};

}  // namespace tictactoe::online
