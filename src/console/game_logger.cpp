#include "tictactoe/console/game_logger.h"

#include "console/wording.h"
#include "notation/notation.h"

namespace tictactoe {

void GameLogger::onEvent(const Game& game, GameEvent event) {
  if (!logger_.should_log(spdlog::level::info)) return;  // Spares the work of wording it.

  // Each format is a constant. Names are arguments, so braces in them stay text.
  const int ply = game.history().cursor();
  const Move last = game.history().lastMove().value_or(Move{});
  switch (event) {
    case GameEvent::Played:
      logger_.info("move {}: {} at {}", ply, symbolOf(last.mark),
                   Notation(game.rules(), labels_).nameOf(last));
      if (game.outcome().isOver()) {
        logger_.info("game over: {}", statusLine(viewForTerminal(game, labels_)));
      }
      break;
    case GameEvent::Undone:
      logger_.info("undo to move {}", ply);
      break;
    case GameEvent::Redone:
      logger_.info("redo to move {}", ply);
      break;
    case GameEvent::Jumped:
      logger_.info("jump to move {}", ply);
      break;
    case GameEvent::Reset:
      logger_.info("new game: {}", ruleInForce(game, labels_));
      break;
  }
}

}  // namespace tictactoe
