#include "tictactoe/core/outcome.h"

#include <gtest/gtest.h>

namespace tictactoe {

TEST(OutcomeTest, AWinFavoursOnlyTheWinner) {
  EXPECT_TRUE(Outcome::wonBy(Seat::Second).favours(Seat::Second));
  EXPECT_FALSE(Outcome::wonBy(Seat::Second).favours(Seat::First));
}

TEST(OutcomeTest, ALossFavoursEverybodyElse) {
  EXPECT_TRUE(Outcome::lostBy(Seat::Second).favours(Seat::Third));
  EXPECT_FALSE(Outcome::lostBy(Seat::Second).favours(Seat::Second));
}

TEST(OutcomeTest, ADrawIsOverButNotDecisive) {
  EXPECT_TRUE(Outcome::drawn().isOver());
  EXPECT_FALSE(Outcome::drawn().isDecisive());
}

}  // namespace tictactoe
