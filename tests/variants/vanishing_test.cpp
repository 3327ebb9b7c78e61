#include "variants/vanishing.h"

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"
#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

using testing::Return;

TICTACTOE_RULES_SUITE(Vanishing, rulesOf("vanishing"))

class VanishingTest : public DecoratorFixture {
 protected:
  VanishingTest() { ON_CALL(*inner, play).WillByDefault(Return(Outcome::inProgress())); }

  Outcome playOn(Cell cell) {
    ++state.ply;
    return rules.play(turn, {cell, Mark::X});
  }

  void playSixMovesFrom(Cell first) {
    for (int i = 0; i < 6; ++i) playOn(Cell{first.index + i});
  }

  Vanishing rules{inner, /*keep=*/3};
};

TEST_F(VanishingTest, TheFirstSixMarksStay) {
  EXPECT_CALL(turn, put).Times(0);

  playSixMovesFrom(Cell{2});
}

TEST_F(VanishingTest, TheOldestMarkGoesBeforeLinesAreJudged) {
  playSixMovesFrom(Cell{2});
  const testing::InSequence inOrder;
  EXPECT_CALL(turn, put(Cell{2}, Mark::None));
  EXPECT_CALL(*inner, play);

  playOn(Cell{0});
}

TEST_F(VanishingTest, OnlyTheOldestMarkIsFading) {
  playSixMovesFrom(Cell{2});

  EXPECT_TRUE(Vanishing::isFading(state, Cell{2}));
  EXPECT_FALSE(Vanishing::isFading(state, Cell{3}));
}

TEST_F(VanishingTest, TheSixtiethMoveDraws) {
  state.ply = 59;

  EXPECT_EQ(playOn(Cell{0}), Outcome::drawn());
}

TEST_F(VanishingTest, AWinOnTheSixtiethMoveIsNoDraw) {
  state.ply = 59;
  EXPECT_CALL(*inner, play).WillOnce(Return(Outcome::wonBy(Seat::Second)));

  EXPECT_EQ(playOn(Cell{0}), Outcome::wonBy(Seat::Second));
}

TEST_F(VanishingTest, RefusesRulesForThreeSeats) {
  EXPECT_CALL(*inner, seatCount).WillOnce(Return(3));

  EXPECT_THROW(Vanishing(inner, /*keep=*/3), std::invalid_argument);
}

TEST_F(VanishingTest, WithFourKeptTheNinthMoveIsTheFirstToRemoveOne) {
  rules = Vanishing(inner, /*keep=*/4);
  for (int index = 1; index <= 8; ++index) playOn(Cell{index});
  EXPECT_CALL(turn, put(Cell{1}, Mark::None));

  playOn(Cell{0});
}

}  // namespace
}  // namespace tictactoe
