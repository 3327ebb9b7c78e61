#include "storage/autosave_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "text/errors.h"

namespace tictactoe {

AutosaveFolder::AutosaveFolder(std::filesystem::path folder, GameStore& store)
    : folder_(std::move(folder)), store_(store) {
  moveOn();
}

void AutosaveFolder::save(const GameSetup& setup, const Game& game) {
  if (folder_.empty()) throw WriteError("neither XDG_STATE_HOME nor HOME is set");
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error) {
    throw WriteError(fmt::format("cannot create {}: {}", folder_.string(), error.message()));
  }
  store_.save(file_, setup, game);

  const std::vector<std::filesystem::path> existing = games();
  for (std::size_t i = kGamesKept; i < existing.size(); ++i) {
    if (existing[i] != file_) std::filesystem::remove(existing[i], error);
  }
}

void AutosaveFolder::clear() {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

void AutosaveFolder::moveOn() {
  std::random_device random;
  file_ = folder_ / fmt::format("autosave-{:08x}{:08x}.json", random(), random());
}

std::filesystem::path AutosaveFolder::resume() {
  const std::vector<std::filesystem::path> unfinished = games();
  if (unfinished.empty()) throw InputError("there is no unfinished game to resume");
  file_ = unfinished.front();
  return file_;
}

std::vector<std::filesystem::path> AutosaveFolder::games() const {
  // Another run may remove a file at any moment, so errors only shorten the list.
  std::error_code ignored;
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with("autosave-") && name.ends_with(".json")) {
      found.emplace_back(entry.last_write_time(ignored), entry.path());
    }
  }
  std::ranges::sort(found, std::greater{});

  std::vector<std::filesystem::path> paths(found.size());
  std::ranges::transform(found, paths.begin(), [](const auto& entry) { return entry.second; });
  return paths;
}

}  // namespace tictactoe
