#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "storage/autosave_slot.h"
#include "storage/game_store.h"

namespace tictactoe {

struct RecentGame {
  std::filesystem::path file;
  std::string description;  ///< Safe to print: `gomoku 15x15, easy v human, 11 moves`.
};

/// The folder of unfinished games.
///
/// A run of the program writes only to names that it made up itself. To go on with a game that
/// another run saved, it renames that file. So two running copies never write to the same one.
class AutosaveFolder final : public AutosaveSlot {
 public:
  static constexpr std::size_t kGamesKept = 20;

  /// An empty path stands for no folder at all.
  AutosaveFolder(std::filesystem::path folder, GameStore& store);

  void save(const GameSetup& setup, const Game& game) override;
  void clear() override;
  void moveOn() override;
  void goBack() override { std::swap(file_, previousFile_); }
  void takeOver(const std::filesystem::path& file) override;

  /// The newest game that can be opened. If a newer one cannot, `notice` says why. Throws
  /// `InputError` if there is none.
  [[nodiscard]] std::filesystem::path newestGame(std::string& notice) const;

  /// The games that can be opened, newest first, without the one in this slot.
  [[nodiscard]] std::vector<RecentGame> recentGames() const;

 private:
  void removeCopiesAndOldGames();

  /// Newest first.
  [[nodiscard]] std::vector<std::filesystem::path> games() const;

  std::filesystem::path folder_;
  GameStore& store_;
  std::filesystem::path file_;
  std::filesystem::path previousFile_;
};

}  // namespace tictactoe
