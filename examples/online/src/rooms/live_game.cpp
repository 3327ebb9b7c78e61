#include "rooms/live_game.h"

#include <tictactoe/core/line_scan_strategy.h>

namespace tictactoe::online {
namespace {

void requireAccepted(MoveResult result) {
  if (result != MoveResult::Accepted) throw std::runtime_error("the stored moves are not a game");
}

}  // namespace

LiveGame::LiveGame(const Variant& variant, const RoomRecord& record, GameObserver& observer)
    : look_(variant.look),
      game_(variant.makeRules(record.setup.settings), std::make_unique<LineScanStrategy>()) {
  for (const Move move : record.moves) requireAccepted(game_.play(move));
  requireAccepted(game_.jumpTo(record.cursor));
  subscription_ = game_.subscribe(observer);
}

MoveResult LiveGame::play(Move move) {
  if (game_.outcome().isOver()) return MoveResult::GameOver;
  players_[indexOf(game_.toMove())].receive(move);
  return match_.step().value_or(MoveResult::GameOver);
}

}  // namespace tictactoe::online
