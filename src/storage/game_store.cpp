#include "storage/game_store.h"

#include <fmt/core.h>

#include "platform/files.h"
#include "storage/saved_game.h"
#include "text/errors.h"

namespace tictactoe {

void FileGameStore::save(const std::filesystem::path& path, const GameRecord& record) {
  const std::string text = writeSavedGame(record);
  if (text.size() > kLargestSavedGame) {
    throw WriteError(
        fmt::format("cannot write {}: the game is too long to be opened again", path.string()));
  }
  writeAtomically(path, text);
}

GameRecord FileGameStore::load(const std::filesystem::path& path) const {
  try {
    std::filebuf file = openForReading(path, kLargestSavedGame);
    return readSavedGame(file, factory_);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot open {}: {}", path.string(), error.what()));
  }
}

bool FileGameStore::exists(const std::filesystem::path& path) const {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

}  // namespace tictactoe
