#pragma once

#include "session/session_control.h"
#include "session/session_observer.h"
#include "tictactoe/console/game_logger.h"

namespace tictactoe {

/// Logs a session. Its `GameLogger` logs the moves, and this class adds changes of game or players
/// at info level, refusals at debug, and failures at warn.
class SessionLogger final : public SessionObserver {
 public:
  SessionLogger(const SessionControl& session, spdlog::logger& logger)
      : session_(session), logger_(logger), moves_(logger, labelsOf(session.view().setup)) {}

  void onEvent(const Game& game, GameEvent event) override { moves_.onEvent(game, event); }
  void onSessionEvent(const SessionEvent& event) override;
  void onFailure(const Answer& answer) override;

 private:
  const SessionControl& session_;
  spdlog::logger& logger_;
  GameLogger moves_;
};

}  // namespace tictactoe
