#pragma once

#include <spdlog/logger.h>

#include <string>

#include "session/session_control.h"
#include "session/session_observer.h"
#include "storage/autosave_folder.h"

namespace tictactoe {

/// Saves the game after every change, once it `isWorthKeeping`. Its file goes only when the game
/// ends. If a write fails, play goes on, and `failure` tells of it.
class Autosave final : public SessionObserver {
 public:
  /// A first game that `isInAFile` is not written again until it changes.
  Autosave(const SessionControl& session, AutosaveFolder& folder, spdlog::logger& logger,
           bool isInAFile)
      : session_(session), folder_(folder), logger_(logger), isInAFile_(isInAFile) {}

  void onEvent(const Game& game, GameEvent event) override;
  void onSessionEvent(const SessionEvent& event) override;

  /// Brings the slot up to date. Returns whether it now holds the game.
  bool save();

  /// Why the last write of this game failed, or empty if it did not. Safe to print.
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  const SessionControl& session_;
  AutosaveFolder& folder_;
  spdlog::logger& logger_;
  bool isInAFile_;  ///< The person has opened or saved the game, and not changed it since.
  bool isInTheSlot_ = false;
  bool isWorthKeeping_ = false;  ///< As of the last `save`. The session can bring such a game back.
  std::string failure_;
};

}  // namespace tictactoe
