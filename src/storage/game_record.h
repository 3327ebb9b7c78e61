#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "notation/notation.h"
#include "storage/participant.h"
#include "tictactoe/variants/catalogue.h"

namespace tictactoe {

/// A game, with all that is needed to show it and to save it.
struct GameRecord {
  Variant variant;
  Settings settings;
  std::vector<Participant> players;  ///< One for each seat.
  Game game;
  Notation notation;
};

/// Sets up games from a catalogue, each with a new strategy.
class GameFactory {
 public:
  using MakeStrategy = std::function<std::unique_ptr<WinningStrategy>()>;

  GameFactory(const Catalogue& catalogue, MakeStrategy makeStrategy)
      : catalogue_(catalogue), makeStrategy_(std::move(makeStrategy)) {}

  /// Seats beyond `players` go to people. Throws `std::invalid_argument` if a choice does not fit.
  [[nodiscard]] GameRecord create(const Variant& variant, const Choices& choices,
                                  std::vector<Participant> players = {}) const;

  [[nodiscard]] std::unique_ptr<WinningStrategy> newStrategy() const { return makeStrategy_(); }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }

 private:
  const Catalogue& catalogue_;
  MakeStrategy makeStrategy_;
};

/// Those of `settings` that `variant` lets a player choose.
Choices choicesOf(const Variant& variant, const Settings& settings);

/// Reads `N` or `ROWSxCOLS`, or throws `InputError`.
BoardSize parseBoardSize(std::string_view text);

}  // namespace tictactoe
