#include "storage/game_factory.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "text/text.h"

namespace tictactoe {

PreparedGame GameFactory::create(const Variant& variant, const Choices& choices,
                                 std::vector<Participant> players) const {
  return restore(variant, settingsFor(variant, choices), std::move(players));
}

PreparedGame GameFactory::restore(const Variant& variant, const Settings& settings,
                                  std::vector<Participant> players) const {
  for (Participant& player : players) {
    player.kind = lowerCase(trimmed(player.kind));
    if (std::ranges::count(playerKinds_, player.kind) == 0) {
      throw std::invalid_argument(fmt::format("{} is no kind of player; players are {}",
                                              inQuotes(player.kind),
                                              fmt::join(playerKinds_, ", ")));
    }
  }
  Game game(variant.makeRules(settings), makeStrategy_());
  players.resize(game.rules().seatCount());
  return {{variant, settings, std::move(players), origin_}, std::move(game)};
}

}  // namespace tictactoe
