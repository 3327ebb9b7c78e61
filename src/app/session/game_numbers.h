#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "storage/game_setup.h"

namespace tictactoe {

/// Numbers the games of one sitting, so that each counts once in the score. A game that comes back
/// from a file is known by its moves, whatever the file is called.
class GameNumbers {
 public:
  /// Call it whenever a game is written to a file, or read from one.
  void remember(const std::filesystem::path& file, const GameSetup& setup, const Game& game,
                int number) {
    byFile_[file] = {contentsOf(setup, game), number};
  }

  /// Its old number if some file holds it, and otherwise the next one. With no moves it is new.
  int numberOf(const GameSetup& setup, const Game& game) {
    const Contents contents = contentsOf(setup, game);
    for (const auto& [file, known] : byFile_) {
      if (known.contents == contents && !contents.moves.empty()) return known.number;
    }
    return next();
  }

  int next() { return ++last_; }

 private:
  struct Contents {
    std::string variant;
    Settings settings;
    std::vector<Move> moves;

    bool operator==(const Contents&) const = default;
  };

  struct Known {
    Contents contents;
    int number = 0;
  };

  static Contents contentsOf(const GameSetup& setup, const Game& game) {
    const auto moves = game.history().moves();
    return {setup.variant.name, setup.settings, {moves.begin(), moves.end()}};
  }

  std::map<std::filesystem::path, Known> byFile_;
  int last_ = 0;
};

}  // namespace tictactoe
