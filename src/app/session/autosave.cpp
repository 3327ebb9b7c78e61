#include "session/autosave.h"

#include "session/left_game.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

void Autosave::onEvent(const Game& /*game*/, GameEvent event) {
  if (event == GameEvent::Reset) folder_.moveOn(isWorthKeeping_);
  isInAFile_ = false;
  save();
}

void Autosave::onSessionEvent(const SessionEvent& event) {
  using Kind = SessionEvent::Kind;
  if (event.kind == Kind::BroughtBack) {
    folder_.goBack();
  } else if (event.replacesGame()) {
    folder_.moveOn(isWorthKeeping_);
    isInTheSlot_ = false;
  }
  const bool isFromOwnFile = event.kind == Kind::Opened && !folder_.takeOver(event.file);
  isInAFile_ = isFromOwnFile || event.kind == Kind::Saved;
  save();
}

bool Autosave::save() {
  const SessionView now = session_.view();
  failure_.clear();
  isWorthKeeping_ = isWorthKeeping(now.setup, now.game);
  if (isInAFile_) return isInTheSlot_;

  isInTheSlot_ = false;
  if (now.game.outcome().isOver()) folder_.clear();
  if (!isWorthKeeping_) return false;
  try {
    folder_.save(now.setup, now.game);
    isInTheSlot_ = true;
  } catch (const WriteError& error) {
    failure_ = printable(error.what());
    logger_.warn("autosave failed: {}", failure_);
  }
  return isInTheSlot_;
}

}  // namespace tictactoe
