#pragma once

#include <spdlog/logger.h>

#include <utility>

#include "tictactoe/core/game.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// Logs each move, undo, redo, jump, reset and result at info level.
///
/// The logger is passed in, and must outlive this object. So there is no global logger, and a test
/// can give it a sink of its own.
class GameLogger final : public GameObserver {
 public:
  explicit GameLogger(spdlog::logger& logger, GameLabels labels = {})
      : logger_(logger), labels_(std::move(labels)) {}

  void onEvent(const Game& game, GameEvent event) override;

  void setLabels(GameLabels labels) { labels_ = std::move(labels); }

 private:
  spdlog::logger& logger_;
  GameLabels labels_;
};

}  // namespace tictactoe
