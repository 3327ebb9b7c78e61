#pragma once

#include <random>

#include "helpers/games.h"

namespace tictactoe {

inline PreparedGame randomGameOf(const std::string& variant, unsigned seed) {
  PreparedGame prepared = gameOf(variant);
  std::mt19937 random(seed);
  std::vector<Move> moves;
  for (prepared.game.position().legalMoves(moves); !moves.empty();
       prepared.game.position().legalMoves(moves)) {
    std::ignore = prepared.game.play(moves[random() % moves.size()]);
  }
  return prepared;
}

}  // namespace tictactoe
