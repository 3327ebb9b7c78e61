#pragma once

#include <filesystem>

#include "storage/game_record.h"

namespace tictactoe {

/// Where saved games are kept. Errors name the file and the cause.
class GameStore {
 public:
  virtual ~GameStore() = default;

  /// Throws `WriteError`, and then leaves any earlier file whole.
  virtual void save(const std::filesystem::path& path, const GameRecord& record) = 0;

  /// Throws `InputError`.
  [[nodiscard]] virtual GameRecord load(const std::filesystem::path& path) const = 0;

  [[nodiscard]] virtual bool exists(const std::filesystem::path& path) const = 0;
};

class FileGameStore final : public GameStore {
 public:
  explicit FileGameStore(const GameFactory& factory) : factory_(factory) {}

  void save(const std::filesystem::path& path, const GameRecord& record) override;
  [[nodiscard]] GameRecord load(const std::filesystem::path& path) const override;
  [[nodiscard]] bool exists(const std::filesystem::path& path) const override;

 private:
  const GameFactory& factory_;
};

}  // namespace tictactoe
