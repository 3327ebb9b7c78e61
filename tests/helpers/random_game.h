#pragma once

#include <random>

#include "helpers/games.h"

namespace tictactoe {

inline GameRecord randomGameOf(const std::string& variant, unsigned seed) {
  GameRecord record = gameOf(variant);
  std::mt19937 random(seed);
  std::vector<Move> moves;
  for (record.game.position().legalMoves(moves); !moves.empty();
       record.game.position().legalMoves(moves)) {
    std::ignore = record.game.play(moves[random() % moves.size()]);
  }
  return record;
}

}  // namespace tictactoe
