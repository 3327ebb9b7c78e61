#include "sum_array_strategy.h"

#include <gtest/gtest.h>

#include "place_marks.h"

class SumArrayStrategyTest : public testing::Test {
 protected:
  SumArrayStrategy strategy;
  Coord topLeft{0, 0};
};

TEST_F(SumArrayStrategyTest, AskingAgainCountsNothingAgain) {
  const Board board = placeMarks(strategy, {"X..", "...", "..."});

  for (int asked = 0; asked < 3; ++asked) EXPECT_FALSE(strategy.completesLine(board, topLeft));
}

TEST_F(SumArrayStrategyTest, ARemovedMarkNoLongerCounts) {
  const Board board = placeMarks(strategy, {"XXX", "...", "..."});

  strategy.onRemoved({0, 2}, Mark::X);

  EXPECT_FALSE(strategy.completesLine(board, topLeft));
}

TEST_F(SumArrayStrategyTest, ANewStartClearsTheSums) {
  placeMarks(strategy, {".XX", "...", "..."});

  const Board board = placeMarks(strategy, {"X..", "...", "..."});

  EXPECT_FALSE(strategy.completesLine(board, topLeft));
}

TEST_F(SumArrayStrategyTest, TakesItsSizeFromTheBoard) {
  const Board threeOfFour = placeMarks(strategy, {"XXX.", "....", "....", "...."});
  EXPECT_FALSE(strategy.completesLine(threeOfFour, topLeft));

  const Board fourOfFour = placeMarks(strategy, {"XXXX", "....", "....", "...."});
  EXPECT_TRUE(strategy.completesLine(fourOfFour, topLeft));
}

TEST_F(SumArrayStrategyTest, RefusesABoardThatIsNotSquare) {
  EXPECT_THROW(strategy.start(Board(3, 5)), std::invalid_argument);
}

TEST_F(SumArrayStrategyTest, ACloneStartsWithTheSameSumsAndKeepsItsOwn) {
  Board board = placeMarks(strategy, {"XX.", "...", "..."});
  const std::unique_ptr<WinningStrategy> clone = strategy.clone();

  board.set({0, 2}, Mark::X);
  clone->onPlaced({0, 2}, Mark::X);

  EXPECT_TRUE(clone->completesLine(board, topLeft));
  EXPECT_FALSE(strategy.completesLine(board, topLeft));
}
