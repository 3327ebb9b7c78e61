#include "console/autosave.h"

#include "support/errors.h"
#include "support/text.h"

namespace tictactoe {

void Autosave::onEvent(const Game& game, GameEvent event) {
  if (game.outcome().isOver()) {
    // Opening a finished game says nothing about the one that was saved here.
    std::error_code ignored;
    if (event != GameEvent::Reset) std::filesystem::remove(file_, ignored);
    return;
  }
  if (game.history().size() == 0) return;
  try {
    folder_.prepare();
    store_.save(file_, record_);
  } catch (const WriteError& error) {
    if (!std::exchange(warned_, true)) {
      warn_("Warning: autosave failed: " + printable(error.what()));
    }
  }
}

}  // namespace tictactoe
