#include "tictactoe/core/board.h"

#include <gtest/gtest.h>

namespace tictactoe {

TEST(BoardTest, HoldsAMarkOnlyWhereItWasSet) {
  Board board(4);
  board.set(Cell{2}, Mark::O);

  EXPECT_EQ(board.at(Cell{2}), Mark::O);
  EXPECT_TRUE(board.isEmpty(Cell{1}));
}

TEST(BoardTest, ContainsOnlyItsOwnCells) {
  const Board board(4);

  EXPECT_TRUE(board.contains(Cell{3}));
  EXPECT_FALSE(board.contains(Cell{4}));
  EXPECT_FALSE(board.contains(kNoCell));
}

TEST(BoardTest, ReplacingAMarkDoesNotCountTwice) {
  Board board(2);
  board.set(Cell{0}, Mark::X);
  board.set(Cell{0}, Mark::O);

  EXPECT_EQ(board.markCount(), 1);
}

TEST(BoardTest, IsFullUntilACellIsCleared) {
  Board board(1);
  board.set(Cell{0}, Mark::X);
  EXPECT_TRUE(board.isFull());

  board.set(Cell{0}, Mark::None);
  EXPECT_FALSE(board.isFull());
}

}  // namespace tictactoe
