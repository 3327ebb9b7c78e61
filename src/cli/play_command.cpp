#include "cli/commands.h"
#include "platform/files.h"

namespace tictactoe {

void playCommand(const PlayOptions& options, const SessionControl& session, FrontEnd& frontEnd,
                 GameStore& store, std::ostream& err) {
  if (options.save) requireFolderOf(*options.save);
  frontEnd.run();
  if (!options.save) return;

  const SessionView last = session.view();
  if (last.game.history().size() == 0 && store.exists(*options.save)) {
    err << "The last game has no moves, so " << printable(*options.save) << " stays as it was.\n";
  } else {
    store.save(*options.save, last.setup, last.game);
  }
}

}  // namespace tictactoe
