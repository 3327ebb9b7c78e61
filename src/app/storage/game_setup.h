#pragma once

#include <string>
#include <vector>

#include "tictactoe/core/game.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// Who sits in a seat.
struct Participant {
  static constexpr const char* kHuman = "human";
  static constexpr std::size_t kLongestName = 1000;  ///< In bytes.

  std::string kind = kHuman;  ///< Or the name of a kind of bot, such as `hard`.
  std::string name{};         ///< As the user gave it, so not safe to print. May be empty.

  /// Tells players apart within one sitting, whichever seats they have. 0 until `Session` gives it.
  /// It is neither saved nor compared.
  int number = 0;

  [[nodiscard]] bool isHuman() const { return kind == kHuman; }
  bool operator==(const Participant& other) const {
    return kind == other.kind && name == other.name;
  }
};

/// What is chosen before the first move. With the moves, it makes a saved game.
struct GameSetup {
  Variant variant;
  Settings settings;
  std::vector<Participant> players;  ///< One for each seat.
  int origin = 0;                    ///< Where people count rows and columns from. It is not saved.
  OptionValues givenOptions{};  ///< Those that somebody chose. The rest are defaults, or drawn.

  [[nodiscard]] bool hasNoteBesidesScore() const { return variant.look.note != nullptr; }

  /// Those of the settings that the variant lets a player choose.
  [[nodiscard]] Choices choices() const {
    Choices choices{.options = givenOptions};
    if (variant.adjustable.size) choices.size = {settings.rows, settings.cols};
    if (variant.adjustable.winLength) choices.winLength = settings.winLength;
    if (variant.adjustable.seats) choices.seats = settings.seats;
    if (variant.adjustable.boards) choices.boards = settings.boards;
    return choices;
  }
};

/// A bot is always called by its kind, so that nobody takes it for a person. A prompt speaks to the
/// mover, so there is none on a bot's turn.
inline GameLabels labelsOf(const GameSetup& setup) {
  GameLabels labels = labelsFor(setup.variant, setup.settings);
  labels.origin = setup.origin;
  for (const Participant& player : setup.players) {
    if (player.isHuman()) {
      labels.playerNames.push_back(player.name);
    } else {
      labels.playerNames.push_back(player.name.empty() ? player.kind
                                                       : player.kind + " bot " + player.name);
    }
  }
  if (labels.look.prompt) {
    labels.look.prompt = [prompt = labels.look.prompt,
                          players = setup.players](const State& state) {
      return players[indexOf(state.toMove)].isHuman() ? prompt(state) : "";
    };
  }
  return labels;
}

/// A game that was just created or loaded, on the way to its one owner.
struct PreparedGame {
  GameSetup setup;
  Game game;
};

}  // namespace tictactoe
