#include "session/autosave.h"

#include <utility>

#include "session/left_game.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

void Autosave::onEvent(const Game& /*game*/, GameEvent event) {
  if (event == GameEvent::Reset && isSlotInUse_) slot_.moveOn();
  save();
}

void Autosave::onSessionEvent(const SessionEvent& event) {
  if (event.kind == SessionEvent::Kind::BroughtBack) {
    slot_.goBack();
  } else if (event.replacesGame() && isSlotInUse_) {
    slot_.moveOn();
  }
  if (event.kind == SessionEvent::Kind::Opened) slot_.takeOver(event.file);
  if (event.replacesGame() || event.kind == SessionEvent::Kind::PlayersChanged) save();
}

bool Autosave::save() {
  const SessionView now = session_.view();
  isSlotInUse_ = isWorthKeeping(now.setup, now.game);
  if (!isSlotInUse_) {
    slot_.clear();
    return false;
  }
  try {
    slot_.save(now.setup, now.game);
    return true;
  } catch (const WriteError& error) {
    const std::string cause = printable(error.what());
    logger_.warn("autosave failed: {}", cause);
    if (!std::exchange(warned_, true)) frontEnd_.warn("Warning: autosave failed: " + cause);
    return false;
  }
}

}  // namespace tictactoe
