#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

#include "storage/game_setup.h"
#include "tictactoe/variants/catalogue.h"

namespace tictactoe {

/// Sets up games from the variants and the kinds of player on offer, each with a new strategy.
class GameFactory {
 public:
  using MakeStrategy = std::function<std::unique_ptr<WinningStrategy>()>;

  using DrawNumber = std::function<std::uint64_t()>;

  /// Without `drawNumber`, a seed among a variant's options keeps its default.
  GameFactory(const Catalogue& catalogue, std::vector<std::string> playerKinds,
              MakeStrategy makeStrategy, int origin = 0, DrawNumber drawNumber = {})
      : catalogue_(catalogue),
        playerKinds_(std::move(playerKinds)),
        makeStrategy_(std::move(makeStrategy)),
        origin_(origin),
        drawNumber_(std::move(drawNumber)) {}

  /// Seats beyond `players` go to people, and a seed that is not chosen is drawn. Throws
  /// `std::invalid_argument` if a choice does not fit, or a kind of player is not on offer.
  [[nodiscard]] PreparedGame create(const Variant& variant, const Choices& choices,
                                    std::vector<Participant> players = {}) const;

  /// The same with settings that are taken as they are, as those of a saved game.
  [[nodiscard]] PreparedGame restore(const Variant& variant, const Settings& settings,
                                     std::vector<Participant> players) const;

  [[nodiscard]] std::unique_ptr<WinningStrategy> newStrategy() const { return makeStrategy_(); }
  [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
  [[nodiscard]] const std::vector<std::string>& playerKinds() const { return playerKinds_; }

 private:
  const Catalogue& catalogue_;
  std::vector<std::string> playerKinds_;
  MakeStrategy makeStrategy_;
  int origin_;
  DrawNumber drawNumber_;
};

}  // namespace tictactoe
