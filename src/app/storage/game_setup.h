#pragma once

#include <string>
#include <vector>

#include "tictactoe/core/game.h"
#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// Who sits in a seat.
struct Participant {
  static constexpr const char* kHuman = "human";
  static constexpr std::size_t kLongestName = 1000;  ///< In bytes.

  std::string kind = kHuman;  ///< Or the name of a kind of bot, such as `hard`.
  std::string name{};         ///< As the user gave it, so not safe to print. May be empty.

  [[nodiscard]] bool isHuman() const { return kind == kHuman; }
  friend bool operator==(const Participant&, const Participant&) = default;
};

/// What is chosen before the first move. With the moves, it makes a saved game.
struct GameSetup {
  Variant variant;
  Settings settings;
  std::vector<Participant> players;  ///< One for each seat.
  int origin = 0;                    ///< Where people count rows and columns from. It is not saved.

  /// Those of the settings that the variant lets a player choose.
  [[nodiscard]] Choices choices() const {
    Choices choices;
    if (variant.adjustable.size) choices.size = {settings.rows, settings.cols};
    if (variant.adjustable.winLength) choices.winLength = settings.winLength;
    if (variant.adjustable.seats) choices.seats = settings.seats;
    if (variant.adjustable.boards) choices.boards = settings.boards;
    return choices;
  }
};

/// A game that was just created or loaded, on the way to its one owner.
struct PreparedGame {
  GameSetup setup;
  Game game;
};

}  // namespace tictactoe
