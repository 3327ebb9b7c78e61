#pragma once

#include <spdlog/logger.h>

#include "session/front_end.h"
#include "session/session_control.h"
#include "storage/autosave_slot.h"

namespace tictactoe {

/// Saves the unfinished game after every change, and clears the slot when the game ends.
///
/// A game with no moves is not saved, so it never replaces one that has some. If saving fails, it
/// warns once and play goes on.
class Autosave final : public SessionObserver {
 public:
  Autosave(const SessionControl& session, AutosaveSlot& slot, FrontEnd& frontEnd,
           spdlog::logger& logger)
      : session_(session), slot_(slot), frontEnd_(frontEnd), logger_(logger) {}

  void onEvent(const Game& /*game*/, GameEvent /*event*/) override { save(); }
  void onSessionEvent(const SessionEvent& event) override;

 private:
  void save();

  const SessionControl& session_;
  AutosaveSlot& slot_;
  FrontEnd& frontEnd_;
  spdlog::logger& logger_;
  bool warned_ = false;
};

}  // namespace tictactoe
