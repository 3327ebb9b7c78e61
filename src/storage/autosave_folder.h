#pragma once

#include <filesystem>
#include <vector>

#include "storage/autosave_slot.h"
#include "storage/game_store.h"

namespace tictactoe {

/// The folder of unfinished games. Each run of the program has a file of its own there, so starting
/// it wipes nothing, and two copies do not meet.
class AutosaveFolder final : public AutosaveSlot {
 public:
  static constexpr std::size_t kGamesKept = 20;

  /// An empty path stands for no folder at all.
  AutosaveFolder(std::filesystem::path folder, GameStore& store);

  void save(const GameSetup& setup, const Game& game) override;
  void clear() override;
  void moveOn() override;

  /// Makes the newest game's file this run's own, and returns it. Throws `InputError` if there is
  /// none.
  std::filesystem::path resume();

 private:
  /// Newest first.
  [[nodiscard]] std::vector<std::filesystem::path> games() const;

  std::filesystem::path folder_;
  GameStore& store_;
  std::filesystem::path file_;
};

}  // namespace tictactoe
