#pragma once

#include <string>

#include "bots/search_copy.h"
#include "helpers/games.h"

namespace tictactoe {

inline Position positionOf(const std::string& variant, const std::string& script = "",
                           const Choices& choices = {}) {
  return searchCopy(gameOf(variant, script, choices).game.position());
}

/// The move of the seat to move on that cell.
inline Move moveAt(const Position& position, int row, int col) {
  return {position.rules().geometry().cellAt({row, col}),
          position.rules().marksOf(position.state().toMove).front()};
}

inline std::vector<Move> legalMovesOf(const Position& position) {
  std::vector<Move> moves;
  position.legalMoves(moves);
  return moves;
}

/// X has 9,9 to 9,12 and both ends are open. O is to place two marks.
inline constexpr const char* kOpenFourInConnect6 = "9,9 0,0 0,5 9,10 9,11 0,10 0,15 9,12 18,18";

/// X has 7,6 to 7,8, and O is to move.
inline constexpr const char* kOpenThreeInGomoku = "7,6 0,0 7,7 14,14 7,8";

}  // namespace tictactoe
