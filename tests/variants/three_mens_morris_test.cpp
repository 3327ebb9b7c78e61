#include "variants/three_mens_morris.h"

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"
#include "variants/decorator_fixture.h"

namespace tictactoe {
namespace {

using testing::Return;

TICTACTOE_RULES_SUITE(ThreeMensMorris, rulesOf("three-mens-morris"))

class ThreeMensMorrisTest : public DecoratorFixture {
 protected:
  Outcome playOn(int index, Mark mark) { return rules.play(turn, {Cell{index}, mark}); }

  /// Plays the six placing turns, and leaves X to move.
  Outcome place(std::array<int, 3> xs, std::array<int, 3> os) {
    Outcome outcome;
    for (int i = 0; i < 3; ++i) {
      state.toMove = Seat::First;
      playOn(xs[i], Mark::X);
      state.toMove = Seat::Second;
      outcome = playOn(os[i], Mark::O);
    }
    state.toMove = Seat::First;
    return outcome;
  }

  ThreeMensMorris rules{inner};
};

TEST_F(ThreeMensMorrisTest, NoMarkSlidesUntilAllArePlaced) {
  playOn(4, Mark::X);

  EXPECT_FALSE(rules.reopens(state, Cell{4}));
}

TEST_F(ThreeMensMorrisTest, OnlyTheMoversMarksWithRoomCanBeNamed) {
  place({0, 1, 5}, {3, 4, 7});

  EXPECT_TRUE(rules.reopens(state, Cell{1}));
  EXPECT_FALSE(rules.reopens(state, Cell{0}));
  EXPECT_FALSE(rules.reopens(state, Cell{4}));
  EXPECT_FALSE(rules.allows(state, {Cell{2}, Mark::X}));
}

TEST_F(ThreeMensMorrisTest, ANamedMarkStaysAndItsSeatMovesAgain) {
  place({0, 1, 5}, {3, 4, 7});
  EXPECT_CALL(turn, put).Times(0);

  playOn(1, Mark::X);

  EXPECT_EQ(rules.nextSeat(state), Seat::First);
  EXPECT_EQ(ThreeMensMorris::prompt(state), "choose where it goes");
}

TEST_F(ThreeMensMorrisTest, OnlyTheCentreAndTheCornersAreDiagonalNeighbours) {
  place({0, 1, 8}, {2, 6, 7});
  const State beforeChoosing = state;

  playOn(1, Mark::X);
  EXPECT_FALSE(rules.allows(state, {Cell{3}, Mark::X}));
  state = beforeChoosing;
  playOn(0, Mark::X);
  EXPECT_TRUE(rules.allows(state, centre));
}

TEST_F(ThreeMensMorrisTest, TheMarkLeavesBeforeLinesAreJudged) {
  place({0, 1, 5}, {3, 4, 7});
  playOn(1, Mark::X);
  const testing::InSequence inOrder;
  EXPECT_CALL(turn, put(Cell{1}, Mark::None));
  EXPECT_CALL(*inner, play).WillOnce(Return(Outcome::wonBy(Seat::First)));

  EXPECT_EQ(playOn(2, Mark::X), Outcome::wonBy(Seat::First));
}

TEST_F(ThreeMensMorrisTest, LeavingTheOtherSeatWithNoSlideWins) {
  EXPECT_EQ(place({0, 1, 3}, {2, 4, 6}), Outcome::wonBy(Seat::Second));
}

TEST_F(ThreeMensMorrisTest, TheSixtiethTurnDraws) {
  place({0, 1, 5}, {3, 4, 7});
  Outcome outcome;
  int turns = 6;
  for (; !outcome.isOver() && turns < 100; ++turns) {
    playOn(turns % 2 == 0 ? 5 : 8, Mark::X);
    outcome = playOn(turns % 2 == 0 ? 8 : 5, Mark::X);
  }

  EXPECT_EQ(outcome, Outcome::drawn());
  EXPECT_EQ(turns, 60);
}

}  // namespace
}  // namespace tictactoe
