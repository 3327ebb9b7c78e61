#include "storage/file_game_store.h"

#include "platform/files.h"
#include "storage/saved_game.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

void FileGameStore::save(const std::filesystem::path& path, const GameSetup& setup,
                         const Game& game) {
  const std::string text = writeSavedGame(setup, game);
  if (text.size() > kLargestSavedGame) {
    throw WriteError("cannot write " + path.string() + ": the game is too long to be opened again");
  }
  writeAtomically(withHomeFolder(path), text);
  logger_.debug("saved {} to {}", counted(game.history().size(), "move"), printable(path.string()));
}

PreparedGame FileGameStore::load(const std::filesystem::path& path) const {
  try {
    const auto file = openForReading(withHomeFolder(path), kLargestSavedGame);
    PreparedGame loaded = readSavedGame(*file, factory_);
    logger_.debug("loaded {} from {}", counted(loaded.game.history().size(), "move"),
                  printable(path.string()));
    return loaded;
  } catch (const InputError& error) {
    throw InputError("cannot open " + path.string() + ": " + error.what());
  }
}

bool FileGameStore::exists(const std::filesystem::path& path) const {
  return holdsContents(withHomeFolder(path));
}

}  // namespace tictactoe
