#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "storage/game_store.h"

namespace tictactoe {

struct RecentGame {
  std::filesystem::path file;
  std::string description;  ///< Safe to print: `gomoku 15x15, easy v human, 11 moves`.
};

/// The folder of unfinished games. This run of the program keeps its own in one file, its *slot*.
///
/// A run of the program writes only to names that it made up itself. To go on with a game that
/// another run saved, it renames that file. So two running copies never write to the same one.
class AutosaveFolder {
 public:
  static constexpr std::size_t kGamesListed = 20;

  /// An empty path stands for no folder at all.
  AutosaveFolder(std::filesystem::path folder, GameStore& store);

  /// Throws `WriteError`.
  void save(const GameSetup& setup, const Game& game);
  void clear();

  /// Leaves the saved game where it is, and goes on in a new slot.
  void moveOn(bool mayGoBack);

  /// Goes back to the slot that was last left with `mayGoBack`. Doing so again returns here.
  void goBack() { std::swap(file_, previousFile_); }

  /// If `file` is an autosave, moves it into this slot, so that its game is not kept twice.
  /// Returns whether it is one.
  bool takeOver(const std::filesystem::path& file);

  /// The newest game that can be opened. If a newer one cannot, `notice` says why. Throws
  /// `InputError` if there is none.
  [[nodiscard]] std::filesystem::path newestGame(std::string& notice) const;

  /// The newest games that can be opened, in that order, without the one in this slot.
  [[nodiscard]] std::vector<RecentGame> recentGames() const;

 private:
  /// Newest first.
  [[nodiscard]] std::vector<std::filesystem::path> games() const;

  std::filesystem::path folder_;
  GameStore& store_;
  std::filesystem::path file_;
  std::filesystem::path previousFile_;
};

}  // namespace tictactoe
