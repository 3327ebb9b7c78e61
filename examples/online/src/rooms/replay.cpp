#include "rooms/replay.h"

#include <tictactoe/core/line_scan_strategy.h>

#include <algorithm>
#include <stdexcept>

#include "rooms/permissions.h"

namespace tictactoe::online {
namespace {

void requireAccepted(MoveResult result) {
  if (result != MoveResult::Accepted) throw std::runtime_error("the stored moves are not a game");
}

}  // namespace

Replay replayOf(const GameRecord& record, const Catalogue& catalogue) {
  const GameSetup& setup = record.setup;
  const Variant& variant = catalogue.find(setup.variant);
  Settings settings = setup.settings;
  settings.options = settingsFor(variant).options;
  auto game =
      std::make_unique<Game>(variant.makeRules(settings), std::make_unique<LineScanStrategy>());
  for (const Move move : record.moves) requireAccepted(game->play(move));

  const auto isHosts = [&](TurnSpan turn) {
    return turn.seat == setup.hostSeat || setup.opponent == Opponent::SameDevice;
  };
  const GameSummary summary{.result = outcomeOf(record, *game),
                            .turns = static_cast<int>(game->turns().all().size()),
                            .hasHostsMove = std::ranges::any_of(game->turns().all(), isHosts)};
  requireAccepted(game->jumpTo(record.cursor));
  return {std::move(game), summary};
}

}  // namespace tictactoe::online
