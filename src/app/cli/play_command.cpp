#include "cli/commands.h"
#include "text/path.h"

namespace tictactoe {
namespace {

void leave(const PlayOptions& options, const SessionView& last, const AutosaveState& autosave,
           GameStore& store, std::ostream& err) {
  if (autosave.canResume) {
    err << "Your game is saved. To go on with it: " << printable(options.programName)
        << " --resume\n";
  }
  if (!autosave.failure.empty()) err << "The last autosave failed: " << autosave.failure << '\n';
  if (!options.save) return;
  if (last.game.history().size() == 0 && store.exists(pathOf(*options.save))) {
    err << "The last game has no moves, so " << printable(*options.save) << " stays as it was.\n";
  } else {
    store.save(pathOf(*options.save), last.setup, last.game);
    err << "Saved " << counted(last.game.history().size(), "move") << " of "
        << printable(last.setup.variant.name) << " to " << printable(*options.save) << ".\n";
  }
}

}  // namespace

void playCommand(const PlayOptions& options, const SessionControl& session, FrontEnd& frontEnd,
                 const std::function<AutosaveState()>& autosave, GameStore& store,
                 std::ostream& err) {
  requirePlaceToSave(options.save, store);
  autosave();
  try {
    frontEnd.run();
  } catch (...) {  // A signal or a closed pipe must not lose the game.
    leave(options, session.view(), autosave(), store, err);
    throw;
  }
  leave(options, session.view(), autosave(), store, err);
}

}  // namespace tictactoe
