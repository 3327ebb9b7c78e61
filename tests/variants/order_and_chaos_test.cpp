#include "variants/order_and_chaos.h"

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"
#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

using testing::Return;

TICTACTOE_RULES_SUITE(OrderAndChaos, rulesOf("order-and-chaos"), 10)

class OrderAndChaosTest : public DecoratorFixture {
 protected:
  OrderAndChaos rules{inner};
};

TEST_F(OrderAndChaosTest, OrderWinsEvenIfChaosMakesTheLine) {
  EXPECT_CALL(*inner, play).WillOnce(Return(Outcome::wonBy(OrderAndChaos::kChaos)));

  EXPECT_EQ(rules.play(turn, centre), Outcome::wonBy(OrderAndChaos::kOrder));
}

TEST_F(OrderAndChaosTest, WhatWouldBeADrawIsAWinForChaos) {
  EXPECT_CALL(*inner, play).WillOnce(Return(Outcome::drawn()));

  EXPECT_EQ(rules.play(turn, centre), Outcome::wonBy(OrderAndChaos::kChaos));
}

TEST_F(OrderAndChaosTest, AGameInProgressGoesOn) {
  EXPECT_CALL(*inner, play).WillOnce(Return(Outcome::inProgress()));

  EXPECT_EQ(rules.play(turn, centre), Outcome::inProgress());
}

}  // namespace
}  // namespace tictactoe
