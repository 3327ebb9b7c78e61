#include "session/autosave.h"

#include "session/left_game.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

void Autosave::onEvent(const Game& /*game*/, GameEvent event) {
  if (event == GameEvent::Reset && isSlotInUse_) folder_.moveOn();
  if (event == GameEvent::Played) isInAFile_ = false;
  save();
}

void Autosave::onSessionEvent(const SessionEvent& event) {
  if (event.kind == SessionEvent::Kind::BroughtBack) {
    folder_.goBack();
  } else if (event.replacesGame() && isSlotInUse_) {
    folder_.moveOn();
  }
  if (event.kind == SessionEvent::Kind::Opened) folder_.takeOver(event.file);
  if (event.replacesGame()) isInAFile_ = event.kind == SessionEvent::Kind::Opened;
  if (event.kind == SessionEvent::Kind::Saved) isInAFile_ = true;
  if (event.replacesGame() || event.kind == SessionEvent::Kind::PlayersChanged) save();
}

bool Autosave::save() {
  const SessionView now = session_.view();
  failure_.clear();
  isSlotInUse_ = isWorthKeeping(now.setup, now.game);
  if (!isSlotInUse_) {
    folder_.clear();
    return false;
  }
  try {
    folder_.save(now.setup, now.game);
    return true;
  } catch (const WriteError& error) {
    failure_ = printable(error.what());
    logger_.warn("autosave failed: {}", failure_);
    return false;
  }
}

}  // namespace tictactoe
