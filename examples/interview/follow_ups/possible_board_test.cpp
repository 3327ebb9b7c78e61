#include "possible_board.h"

#include <gtest/gtest.h>

/// The nine symbols, row by row.
static Board boardOf(const std::string& symbols) {
  Board board(3, 3);
  for (const Coord coord : board.allCells()) {
    board.set(coord, Mark{symbols[(3 * coord.row) + coord.col]});
  }
  return board;
}

TEST(PossibleBoardTest, NobodyMovesAfterAWin) {
  EXPECT_TRUE(isPossible(boardOf("XXXOO....")));
  EXPECT_FALSE(isPossible(boardOf("XXXOO.O..")));
}

TEST(PossibleBoardTest, Exactly5478FillingsArePossible) {
  constexpr int kFillings = 19'683;  // Three to the power of nine.
  int possible = 0;
  for (int filling = 0; filling < kFillings; ++filling) {
    std::string symbols;  // The digits of `filling` in base three.
    for (int rest = filling; symbols.size() < 9; rest /= 3) symbols += ".XO"[rest % 3];
    if (isPossible(boardOf(symbols))) ++possible;
  }

  EXPECT_EQ(possible, 5478);
}
