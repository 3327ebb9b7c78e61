#include "tictactoe/core/turn_list.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::ElementsAre;

/// The first seat moves once, and then the second moves twice.
class TurnListTest : public testing::Test {
 protected:
  TurnListTest() {
    turns.record(Seat::First, 0);
    turns.record(Seat::Second, 1);
    turns.record(Seat::Second, 2);
  }

  TurnList turns;
};

TEST_F(TurnListTest, MovesByOneSeatInARowAreOneTurn) {
  EXPECT_THAT(turns.all(), ElementsAre(TurnSpan{Seat::First, 0, 1}, TurnSpan{Seat::Second, 1, 3}));
}

TEST_F(TurnListTest, AHalfPlayedTurnHasBegun) {
  EXPECT_EQ(turns.begunAt(0), 0);
  EXPECT_EQ(turns.begunAt(1), 1);
  EXPECT_EQ(turns.begunAt(2), 2);
}

TEST_F(TurnListTest, AnEarlierMoveDropsTheLaterTurns) {
  turns.record(Seat::First, 1);

  EXPECT_THAT(turns.all(), ElementsAre(TurnSpan{Seat::First, 0, 2}));
}

TEST_F(TurnListTest, AMoveInTheMiddleOfATurnCutsItShort) {
  turns.record(Seat::First, 2);

  EXPECT_THAT(turns.all(), ElementsAre(TurnSpan{Seat::First, 0, 1}, TurnSpan{Seat::Second, 1, 2},
                                       TurnSpan{Seat::First, 2, 3}));
}

}  // namespace
}  // namespace tictactoe
