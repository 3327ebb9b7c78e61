#pragma once

#include <functional>
#include <string>
#include <utility>

#include "session/session_control.h"
#include "session/session_observer.h"
#include "storage/autosave_slot.h"

namespace tictactoe {

/// Saves the unfinished game after every change, and clears the slot when the game ends.
///
/// A game with no moves is not saved, so it never replaces one that has some. If saving fails, it
/// warns once and play goes on.
class Autosave final : public SessionObserver {
 public:
  using Warn = std::function<void(const std::string&)>;

  Autosave(const SessionControl& session, AutosaveSlot& slot, Warn warn)
      : session_(session), slot_(slot), warn_(std::move(warn)) {}

  void onEvent(const Game& /*game*/, GameEvent /*event*/) override { save(); }
  void onSessionEvent(const SessionEvent& event) override;

 private:
  void save();

  const SessionControl& session_;
  AutosaveSlot& slot_;
  Warn warn_;
  bool warned_ = false;
};

}  // namespace tictactoe
