#include "tictactoe/variants/misere.h"

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"
#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

using testing::Return;

TICTACTOE_RULES_SUITE(Misere, rulesOf("misere"))
TICTACTOE_RULES_SUITE(MisereForThree, rulesOf("misere", boardOf(4, 4, 3, 3)))

class MisereTest : public DecoratorFixture {
 protected:
  Misere rules{inner};
};

TEST_F(MisereTest, WhoeverWouldWinLoses) {
  EXPECT_CALL(*inner, play(testing::Ref(turn), centre))
      .WillOnce(Return(Outcome::wonBy(Seat::Third)));

  EXPECT_EQ(rules.play(turn, centre), Outcome::lostBy(Seat::Third));
}

TEST_F(MisereTest, WhoeverWouldLoseWins) {
  EXPECT_CALL(*inner, play).WillOnce(Return(Outcome::lostBy(Seat::First)));

  EXPECT_EQ(rules.play(turn, centre), Outcome::wonBy(Seat::First));
}

TEST_F(MisereTest, ADrawIsStillADraw) {
  EXPECT_CALL(*inner, play).WillOnce(Return(Outcome::drawn()));

  EXPECT_EQ(rules.play(turn, centre), Outcome::drawn());
}

}  // namespace
}  // namespace tictactoe
