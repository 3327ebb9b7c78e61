#include "tictactoe/variants/exact_run.h"

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"
#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

using testing::Return;

TICTACTOE_RULES_SUITE(GomokuExact, rulesOf("gomoku-exact", boardOf(6, 6, 3)))

/// Two in a row make a line here, and the inner rules call every line a win.
class ExactRunTest : public DecoratorFixture {
 protected:
  ExactRunTest() {
    ON_CALL(*inner, geometry).WillByDefault(testing::ReturnRef(twoInARow));
    ON_CALL(*inner, play).WillByDefault(Return(Outcome::wonBy(Seat::First)));
    ON_CALL(turn, completesLine).WillByDefault(Return(true));
  }

  Geometry twoInARow = Geometry::grid(3, 3, /*winLength=*/2);
  ExactRun rules{inner};
};

TEST_F(ExactRunTest, AnExactRunKeepsTheInnerResult) {
  putX({3, 4});

  EXPECT_EQ(rules.play(turn, centre), Outcome::wonBy(Seat::First));
}

TEST_F(ExactRunTest, AnOverLongRunDecidesNothing) {
  putX({3, 4, 5});

  EXPECT_EQ(rules.play(turn, centre), Outcome::inProgress());
}

TEST_F(ExactRunTest, AWinThatComesFromNoLineStands) {
  EXPECT_CALL(turn, completesLine(centre.cell)).WillOnce(Return(false));

  EXPECT_EQ(rules.play(turn, centre), Outcome::wonBy(Seat::First));
}

TEST_F(ExactRunTest, OnlyTheExactRunIsShown) {
  putX({1, 3, 4, 5});

  EXPECT_THAT(rules.winningCells(state, centre.cell), testing::ElementsAre(Cell{1}, Cell{4}));
}

}  // namespace
}  // namespace tictactoe
