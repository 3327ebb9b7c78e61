#pragma once

#include <spdlog/logger.h>

#include "storage/game_factory.h"
#include "storage/game_store.h"

namespace tictactoe {

/// Keeps each game in a JSON file, and logs each save and load at debug level. A leading `~` means
/// the home folder.
class FileGameStore final : public GameStore {
 public:
  FileGameStore(const GameFactory& factory, spdlog::logger& logger)
      : factory_(factory), logger_(logger) {}

  void save(const std::filesystem::path& path, const GameSetup& setup, const Game& game) override;
  [[nodiscard]] PreparedGame load(const std::filesystem::path& path) const override;
  [[nodiscard]] bool exists(const std::filesystem::path& path) const override;

 private:
  const GameFactory& factory_;
  spdlog::logger& logger_;
};

}  // namespace tictactoe
