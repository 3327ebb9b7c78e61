#pragma once

#include <spdlog/fwd.h>

#include "storage/game_record.h"

namespace tictactoe {

/// Logs each accepted command, and each result.
class GameLogger final : public GameObserver {
 public:
  GameLogger(spdlog::logger& logger, const GameRecord& record) : logger_(logger), record_(record) {}

  void onEvent(const Game& game, GameEvent event) override;

 private:
  spdlog::logger& logger_;
  const GameRecord& record_;
};

}  // namespace tictactoe
