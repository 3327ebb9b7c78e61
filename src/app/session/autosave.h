#pragma once

#include <spdlog/logger.h>

#include "session/front_end.h"
#include "session/session_control.h"
#include "storage/autosave_slot.h"

namespace tictactoe {

/// Saves the game after every change, for as long as it `isWorthKeeping`. When another game
/// replaces it, it stays saved. If saving fails, it warns once and play goes on.
class Autosave final : public SessionObserver {
 public:
  Autosave(const SessionControl& session, AutosaveSlot& slot, FrontEnd& frontEnd,
           spdlog::logger& logger)
      : session_(session), slot_(slot), frontEnd_(frontEnd), logger_(logger) {}

  void onEvent(const Game& game, GameEvent event) override;
  void onSessionEvent(const SessionEvent& event) override;

  /// Brings the slot up to date. Returns whether it now holds the game.
  bool save();

 private:
  const SessionControl& session_;
  AutosaveSlot& slot_;
  FrontEnd& frontEnd_;
  spdlog::logger& logger_;
  bool isSlotInUse_ = false;
  bool warned_ = false;
};

}  // namespace tictactoe
