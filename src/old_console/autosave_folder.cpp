#include "old_console/autosave_folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "text/errors.h"

namespace tictactoe::inline old {

AutosaveFolder AutosaveFolder::fromEnvironment() {
  const auto absolutePathIn = [](const char* variable) {
    const char* const value = std::getenv(variable);
    const std::filesystem::path path = value == nullptr ? "" : value;
    return path.is_absolute() ? path : std::filesystem::path();
  };
  if (const auto state = absolutePathIn("XDG_STATE_HOME"); !state.empty()) {
    return AutosaveFolder(state / "tictactoe");
  }
  const auto home = absolutePathIn("HOME");
  return AutosaveFolder(home.empty() ? home : home / ".local/state/tictactoe");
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

std::filesystem::path AutosaveFolder::newFile() const {
  std::random_device random;
  return folder_ / fmt::format("autosave-{:08x}{:08x}.json", random(), random());
}

void AutosaveFolder::prepare() const {
  if (folder_.empty()) throw WriteError("neither XDG_STATE_HOME nor HOME is set");
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error) {
    throw WriteError(fmt::format("cannot create {}: {}", folder_.string(), error.message()));
  }
  const std::vector<std::filesystem::path> existing = games();
  for (std::size_t i = kGamesKept; i < existing.size(); ++i) {
    std::filesystem::remove(existing[i], error);
  }
}

}  // namespace tictactoe::inline old
