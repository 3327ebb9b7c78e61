#pragma once
#include <spdlog/logger.h>

#include "game.h"

/// Logs each change, and the winner. The logger is passed in, so a test can read what it gets.
class GameLogger final : public GameObserver {
 public:
  explicit GameLogger(spdlog::logger& logger) : logger_(logger) {}

  void onEvent(const Game& game) override {
    logger_.info("at move {} of {}", game.history().cursor(), game.history().size());
    if (game.winner() != nullptr) logger_.info("{} won", game.winner()->name());
  }

 private:
  spdlog::logger& logger_;
};
