#pragma once

#include <spdlog/fwd.h>

#include "storage/game_factory.h"

namespace tictactoe::inline old {

/// Logs each accepted command, and each result.
class GameLogger final : public GameObserver {
 public:
  GameLogger(spdlog::logger& logger, const PreparedGame& record)
      : logger_(logger), record_(record) {}

  void onEvent(const Game& game, GameEvent event) override;

 private:
  spdlog::logger& logger_;
  const PreparedGame& record_;
};

}  // namespace tictactoe::inline old
