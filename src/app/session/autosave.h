#pragma once

#include <spdlog/logger.h>

#include "session/session_control.h"
#include "session/session_observer.h"
#include "storage/autosave_folder.h"

namespace tictactoe {

/// Saves the game after every change, for as long as it `isWorthKeeping`. When another game
/// replaces it, it stays saved. If saving fails, play goes on, and `whyNotSaved` has the cause.
class Autosave final : public SessionObserver {
 public:
  Autosave(const SessionControl& session, AutosaveFolder& folder, spdlog::logger& logger)
      : session_(session), folder_(folder), logger_(logger) {}

  void onEvent(const Game& game, GameEvent event) override;
  void onSessionEvent(const SessionEvent& event) override;

  /// Brings the slot up to date. Returns whether it now holds the game.
  bool save();

  /// Safe to print. Empty unless leaving now would lose the game: it is neither in the slot, nor in
  /// a file that the person has just saved or opened.
  [[nodiscard]] std::string whyNotSaved() const { return isInAFile_ ? "" : failure_; }

 private:
  const SessionControl& session_;
  AutosaveFolder& folder_;
  spdlog::logger& logger_;
  bool isSlotInUse_ = false;
  bool isInAFile_ = false;
  std::string failure_;
};

}  // namespace tictactoe
