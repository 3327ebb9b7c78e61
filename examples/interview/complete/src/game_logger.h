#pragma once
#include <spdlog/logger.h>

#include "game.h"

/// Logs the last move and the winner. The logger is passed in, so a test can read what it gets.
class GameLogger final : public GameObserver {
 public:
  explicit GameLogger(spdlog::logger& logger) : logger_(logger) {}

  void onEvent(const Game& game) override {
    if (game.history().cursor() == 0) return;
    const Cell last = game.history().lastMove();
    logger_.info("at move {}: {} {}", game.history().cursor(), last.row, last.col);
    if (game.winner() != nullptr) logger_.info("{} won", game.winner()->name());
  }

 private:
  spdlog::logger& logger_;
};
