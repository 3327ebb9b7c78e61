#include "tictactoe/core/match.h"

#include <stdexcept>
#include <utility>

namespace tictactoe {

Match::Match(Game& game, std::vector<std::reference_wrapper<Player>> players)
    : game_(game), players_(std::move(players)) {
  if (std::ssize(players_) != game.rules().seatCount()) {
    throw std::invalid_argument("a match needs one player for each seat");
  }
}

Outcome Match::play() {
  while (!game_.outcome().isOver()) {
    Player& player = players_[indexOf(game_.toMove())];
    const std::optional<Move> move = player.chooseMove(game_.position());
    if (!move) break;
    const MoveResult result = game_.play(*move);
    if (result != MoveResult::Accepted) player.onRefused(*move, result);
  }
  return game_.outcome();
}

}  // namespace tictactoe
