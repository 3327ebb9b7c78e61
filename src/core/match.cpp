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

std::optional<MoveResult> Match::step() {
  if (game_.outcome().isOver()) return std::nullopt;
  Player& player = players_[indexOf(game_.toMove())];
  const std::optional<Move> move = player.chooseMove(game_.position());
  if (!move) return std::nullopt;

  const MoveResult result = game_.play(*move);
  if (result != MoveResult::Accepted) player.onRefused(*move, result);
  return result;
}

Outcome Match::play() {
  while (step().has_value()) {
  }
  return game_.outcome();
}

}  // namespace tictactoe
