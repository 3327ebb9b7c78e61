#pragma once

#include "game.h"

/// Wins if it can, blocks if it must, and otherwise takes the first legal cell.
///
/// It knows no rule itself. It asks the game, so it plays with any strategy and any `MoveRule`.
class WinOrBlockBot final : public Player {
 public:
  using Player::Player;

  std::optional<Coord> chooseMove(const Game& game) override {
    const std::vector<Coord> legalMoves = game.legalMoves();
    if (legalMoves.empty()) return std::nullopt;

    // Look for a winning cell of our own first, and then for one of each opponent's, in turn order.
    for (int turnsAhead = 0; turnsAhead < game.playerCount(); ++turnsAhead) {
      const Player& player = game.playerOfMove(game.history().cursor() + turnsAhead);
      for (const Coord coord : legalMoves) {
        if (game.wouldWin({player.mark(), coord})) return coord;
      }
    }
    return legalMoves.front();
  }
};
