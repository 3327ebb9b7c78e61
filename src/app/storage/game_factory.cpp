#include "storage/game_factory.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "text/text.h"

namespace tictactoe {

PreparedGame GameFactory::create(const Variant& variant, const Choices& choices,
                                 std::vector<Participant> players) const {
  Settings settings = settingsFor(variant, choices);
  for (const Option& option : variant.options) {
    if (!option.isSeed || !drawNumber_ || choices.options.contains(option.name)) continue;
    const std::int64_t count = std::int64_t{option.most} - option.least + 1;
    const auto offset = static_cast<std::int64_t>(drawNumber_() % count);
    settings.options[option.name] = static_cast<int>(option.least + offset);
  }
  PreparedGame prepared = restore(variant, settings, std::move(players));
  prepared.setup.givenOptions = choices.options;
  return prepared;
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
  return {{variant, settings, std::move(players), origin_, settings.options}, std::move(game)};
}

}  // namespace tictactoe
