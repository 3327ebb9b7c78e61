#include "old_console/autosave.h"

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe::inline old {

void Autosave::onEvent(const Game& game, GameEvent event) {
  if (game.history().size() == 0) return;
  // A new game that has moves was opened from a file. The one before it stays saved.
  if (event == GameEvent::Reset) file_ = folder_.newFile();
  if (game.outcome().isOver()) {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
    return;
  }
  try {
    folder_.prepare();
    store_.save(file_, record_.setup, record_.game);
  } catch (const WriteError& error) {
    if (!std::exchange(warned_, true)) {
      warn_("Warning: autosave failed: " + printable(error.what()));
    }
  }
}

}  // namespace tictactoe::inline old
