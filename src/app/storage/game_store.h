#pragma once

#include <filesystem>

#include "storage/game_setup.h"

namespace tictactoe {

/// Where saved games are kept. Errors name the file and the cause.
class GameStore {
 public:
  virtual ~GameStore() = default;

  /// Throws `WriteError`, and then leaves any earlier file whole.
  virtual void save(const std::filesystem::path& path, const GameSetup& setup,
                    const Game& game) = 0;

  /// Throws `InputError`.
  [[nodiscard]] virtual PreparedGame load(const std::filesystem::path& path) const = 0;

  /// Whether a save to `path` would replace anything.
  [[nodiscard]] virtual bool exists(const std::filesystem::path& path) const = 0;
};

}  // namespace tictactoe
