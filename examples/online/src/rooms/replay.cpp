#include "rooms/replay.h"

#include <tictactoe/core/line_scan_strategy.h>

#include <stdexcept>

namespace tictactoe::online {
namespace {

void requireAccepted(MoveResult result) {
  if (result != MoveResult::Accepted) throw std::runtime_error("the stored moves are not a game");
}

std::unique_ptr<Game> newGame(const GameSetup& setup, const Catalogue& catalogue) {
  return std::make_unique<Game>(catalogue.find(setup.variant).makeRules(setup.settings),
                                std::make_unique<LineScanStrategy>());
}

GameSummary playThrough(const GameRecord& record, Game& game) {
  for (const Move move : record.moves) requireAccepted(game.play(move));
  return {.result = outcomeOf(record, game), .turns = static_cast<int>(game.turns().all().size())};
}

}  // namespace

Replay replayOf(const GameRecord& record, const Catalogue& catalogue) {
  std::unique_ptr<Game> game = newGame(record.setup, catalogue);
  const GameSummary summary = playThrough(record, *game);
  requireAccepted(game->jumpTo(record.cursor));
  return {std::move(game), summary};
}

std::vector<GameSummary> summariesOf(const RoomRecord& room, const Catalogue& catalogue) {
  std::vector<GameSummary> summaries;
  std::unique_ptr<Game> game;
  const GameSetup* last = nullptr;
  for (const GameRecord& record : room.games) {
    // Most games are of the same kind as the one before, and a reset is quicker than a new board.
    const GameSetup& setup = record.setup;
    if (last == nullptr || setup.variant != last->variant || setup.settings != last->settings) {
      game = newGame(setup, catalogue);
    }
    requireAccepted(game->reset());
    summaries.push_back(playThrough(record, *game));
    last = &setup;
  }
  return summaries;
}

Outcome outcomeOf(const GameRecord& record, const Game& game) {
  return record.resigned ? Outcome::wonBy(otherSeat(*record.resigned)) : game.outcome();
}

std::optional<int> startOfLastTurn(Role player, const RoomRecord& room, const Game& game) {
  std::optional<int> start;
  for (const TurnSpan turn : game.turns().all()) {
    const bool isTheirs = room.roleAt(turn.seat, room.game().setup) == player;
    if (isTheirs && turn.begin < room.game().cursor) start = turn.begin;
  }
  return start;
}

}  // namespace tictactoe::online
