#include "session/autosave.h"

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

void Autosave::onSessionEvent(const SessionEvent& event) {
  if (event.kind == SessionEvent::Kind::Opened) slot_.moveOn();
  if (event.replacesGame() || event.kind == SessionEvent::Kind::PlayersChanged) save();
}

void Autosave::save() {
  const SessionView now = session_.view();
  if (now.game.history().size() == 0) return;
  if (now.game.outcome().isOver()) {
    slot_.clear();
    return;
  }
  try {
    slot_.save(now.setup, now.game);
  } catch (const WriteError& error) {
    const std::string cause = printable(error.what());
    logger_.warn("autosave failed: {}", cause);
    if (!std::exchange(warned_, true)) frontEnd_.warn("Warning: autosave failed: " + cause);
  }
}

}  // namespace tictactoe
