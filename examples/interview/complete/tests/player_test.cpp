#include <gtest/gtest.h>

#include "players.h"

TEST(HumanPlayerTest, OffersATypedCellOnce) {
  std::optional<Cell> typed = Cell{1, 2};
  HumanPlayer ann("Ann", Mark::X, typed);

  EXPECT_EQ(ann.chooseMove(Board(3, 3)), (Cell{1, 2}));
  EXPECT_EQ(ann.chooseMove(Board(3, 3)), std::nullopt);
}

TEST(SimpleBotTest, TakesTheFirstEmptyCell) {
  Board board(2, 1);
  board.set({0, 0}, Mark::X);

  EXPECT_EQ(SimpleBot("Bob", Mark::O).chooseMove(board), (Cell{1, 0}));
}

TEST(SimpleBotTest, HasNoMoveOnAFullBoard) {
  Board board(1, 1);
  board.set({0, 0}, Mark::X);

  EXPECT_EQ(SimpleBot("Bob", Mark::O).chooseMove(board), std::nullopt);
}
