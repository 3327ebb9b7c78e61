#include "tictactoe/variants/wild.h"

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"
#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

TICTACTOE_RULES_SUITE(Wild, rulesOf("wild"))
TICTACTOE_RULES_SUITE(MisereWild, rulesOf("misere-wild"))

class WildTest : public DecoratorFixture {
 protected:
  Wild rules{inner};
};

TEST_F(WildTest, EverySeatHasBothMarks) {
  EXPECT_THAT(rules.marksOf(Seat::First), testing::ElementsAre(Mark::X, Mark::O));
  EXPECT_THAT(rules.marksOf(Seat::Second), testing::ElementsAre(Mark::X, Mark::O));
}

TEST_F(WildTest, TheInnerRulesJudgeALineOfEitherMark) {
  const Move withO{centre.cell, Mark::O};
  EXPECT_CALL(*inner, play(testing::_, withO))
      .WillOnce(testing::Return(Outcome::wonBy(Seat::First)));

  EXPECT_EQ(rules.play(turn, withO), Outcome::wonBy(Seat::First));
}

}  // namespace
}  // namespace tictactoe
