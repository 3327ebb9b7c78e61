#include "sum_array_strategy.h"

#include <gtest/gtest.h>

#include "place_marks.h"

class SumArrayStrategyTest : public testing::Test {
 protected:
  SumArrayStrategy strategy{3};
  Cell topLeft{0, 0};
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

TEST_F(SumArrayStrategyTest, ResetClearsTheSums) {
  placeMarks(strategy, {".XX", "...", "..."});

  strategy.reset();

  EXPECT_FALSE(strategy.completesLine(placeMarks(strategy, {"X..", "...", "..."}), topLeft));
}
