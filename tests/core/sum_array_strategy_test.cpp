// What the shared suite in winning_strategy_test.cpp cannot say.

#include "tictactoe/core/sum_array_strategy.h"

#include <gtest/gtest.h>

namespace tictactoe {

TEST(SumArrayStrategyTest, HoldsTenKindsOfMarkAtTheLongestWinLengthAndRefusesMore) {
  const Geometry geometry = Geometry::grid(1, 1000, 1000);
  SumArrayStrategy strategy;
  strategy.start(geometry);
  int index = 0;
  for (const char symbol : std::string_view("XOabcdefgh")) {
    strategy.onPlaced({Cell{index++}, Mark{symbol}});
  }

  EXPECT_THROW(strategy.onPlaced({Cell{index}, Mark{'i'}}), std::length_error);
}

}  // namespace tictactoe
