#include "storage/autosave_folder.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <random>
#include <utility>

#include "platform/files.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

bool hasNameOfAutosave(const std::filesystem::path& file) {
  return file.filename().string().starts_with("autosave-") && file.extension() == ".json";
}

}  // namespace

AutosaveFolder::AutosaveFolder(std::filesystem::path folder, GameStore& store)
    : folder_(std::move(folder)), store_(store) {
  moveOn(/*mayGoBack=*/false);
}

void AutosaveFolder::save(const GameSetup& setup, const Game& game) {
  if (folder_.empty()) throw WriteError("neither XDG_STATE_HOME nor HOME is set");
  createPrivateFolder(folder_);
  store_.save(file_, setup, game);
}

void AutosaveFolder::clear() {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

void AutosaveFolder::moveOn(bool mayGoBack) {
  if (mayGoBack) previousFile_ = file_;
  std::random_device random;
  file_ = folder_ / fmt::format("autosave-{:08x}{:08x}.json", random(), random());
}

bool AutosaveFolder::takeOver(const std::filesystem::path& file) {
  if (file.parent_path() != folder_ || !hasNameOfAutosave(file)) return false;
  std::error_code ignored;
  std::filesystem::rename(file, file_, ignored);
  return true;
}

std::filesystem::path AutosaveFolder::newestGame(std::string& notice) const {
  std::string firstFault;
  for (const std::filesystem::path& file : games()) {
    try {
      std::ignore = store_.load(file);
      if (!firstFault.empty()) notice = "Resumed an older game: " + printable(firstFault);
      return file;
    } catch (const InputError& error) {
      if (firstFault.empty()) firstFault = error.what();
    }
  }
  throw InputError(firstFault.empty() ? "there is no unfinished game to resume" : firstFault);
}

std::vector<RecentGame> AutosaveFolder::recentGames() const {
  std::vector<RecentGame> recent;
  for (const std::filesystem::path& file : games()) {
    if (recent.size() == kGamesListed) break;
    if (file == file_) continue;
    try {
      const auto [setup, game] = store_.load(file);
      std::vector<std::string> players;
      players.reserve(setup.players.size());
      for (const Participant& player : setup.players) {
        players.push_back(clipped(player.name.empty() ? player.kind : player.name, 20));
      }
      recent.push_back(
          {file, fmt::format("{} {}x{}, {}, {}", setup.variant.name, setup.settings.rows,
                             setup.settings.cols, fmt::join(players, " v "),
                             counted(game.turns().all().size(), "move"))});
    } catch (const InputError&) {
      continue;  // A damaged game is left off the list.
    }
  }
  return recent;
}

std::vector<std::filesystem::path> AutosaveFolder::games() const {
  // Another run may remove a file at any moment, so errors only shorten the list.
  std::error_code ignored;
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> found;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
    if (hasNameOfAutosave(entry.path())) {
      found.emplace_back(entry.last_write_time(ignored), entry.path());
    }
  }
  std::ranges::sort(found, std::greater{});

  std::vector<std::filesystem::path> paths(found.size());
  std::ranges::transform(found, paths.begin(), [](const auto& entry) { return entry.second; });
  return paths;
}

}  // namespace tictactoe
