#include "old_console/game_logger.h"

#include <spdlog/logger.h>

#include "old_console/wording.h"

namespace tictactoe::inline old {

void GameLogger::onEvent(const Game& game, GameEvent event) {
  if (!logger_.should_log(spdlog::level::info)) return;
  const int ply = game.history().cursor();
  const std::optional<Move> last = game.history().lastMove();
  if (event == GameEvent::Reset) {
    logger_.info("new game: {}", ruleInForce(record_));
  } else if (event == GameEvent::Played && last) {
    logger_.info("move {}: {} at {}", ply, symbolOf(last->mark), notationOf(record_).nameOf(*last));
    if (game.outcome().isOver()) logger_.info("game over: {}", statusLine(record_));
  } else {
    const char* const redoOrJump = event == GameEvent::Redone ? "redo" : "jump";
    logger_.info("{} to move {}", event == GameEvent::Undone ? "undo" : redoOrJump, ply);
  }
  logger_.debug("position {:016x}, {}", game.position().key(), statusLine(record_));
}

}  // namespace tictactoe::inline old
