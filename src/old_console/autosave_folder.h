#pragma once

#include <filesystem>
#include <vector>

namespace tictactoe::inline old {

/// The folder of unfinished games. Each run of the program has a file of its own there, so starting
/// it wipes nothing, and two copies do not meet.
class AutosaveFolder {
 public:
  static constexpr std::size_t kGamesKept = 20;

  /// An empty path stands for no folder at all.
  explicit AutosaveFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// `$XDG_STATE_HOME/tictactoe`, or else `~/.local/state/tictactoe`.
  static AutosaveFolder fromEnvironment();

  /// Newest first.
  [[nodiscard]] std::vector<std::filesystem::path> games() const;

  /// A name that no other run has.
  [[nodiscard]] std::filesystem::path newFile() const;

  /// Creates the folder, and drops the oldest games past the limit. Throws `WriteError`.
  void prepare() const;

 private:
  std::filesystem::path folder_;
};

}  // namespace tictactoe::inline old
