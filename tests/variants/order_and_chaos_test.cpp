#include "variants/order_and_chaos.h"

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/testing/mocks.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(OrderAndChaos, rulesOf("order-and-chaos"), 10)

TEST(OrderAndChaosTest, OrderWinsEvenIfChaosMakesTheLine) {
  EXPECT_EQ(statusOf(gameOf("order-and-chaos", "5,5=X 0,0=O 0,1=O 0,2=O 0,3=O 0,4=O")),
            "Winner: Order");
}

TEST(OrderAndChaosTest, WhatWouldBeADrawIsAWinForChaos) {
  const auto inner = std::make_shared<MockRules>();
  MockTurn turn;
  EXPECT_CALL(*inner, play).WillOnce(testing::Return(Outcome::drawn()));

  EXPECT_EQ(OrderAndChaos(inner).play(turn, {}), Outcome::wonBy(OrderAndChaos::kChaos));
}

}  // namespace tictactoe
