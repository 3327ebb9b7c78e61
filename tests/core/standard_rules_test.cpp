#include "tictactoe/testing/mocks.h"

namespace tictactoe {

using testing::Return;

class StandardRulesTest : public testing::Test {
 protected:
  StandardRulesTest() { ON_CALL(turn, state).WillByDefault(testing::ReturnRef(state)); }

  void fillBoard() {
    for (int index = 0; index < 9; ++index) state.board.set(Cell{index}, Mark::X);
  }

  StandardRules rules{Geometry::grid(3, 3, 3), 3};
  State state{Board(9), Seat::Second};
  testing::NiceMock<MockTurn> turn;
  Move move{Cell{4}, Mark::O};
};

TEST_F(StandardRulesTest, PlacesTheMarkBeforeLookingForALine) {
  const testing::InSequence inOrder;
  EXPECT_CALL(turn, put(move.cell, move.mark));
  EXPECT_CALL(turn, completesLine(move.cell));

  EXPECT_EQ(rules.play(turn, move), Outcome::inProgress());
}

TEST_F(StandardRulesTest, ListsTheMoversMarkOnEachEmptyCell) {
  fillBoard();
  state.board.set(move.cell, Mark::None);
  std::vector<Move> moves;

  rules.legalMoves(state, moves);

  EXPECT_THAT(moves, testing::ElementsAre(move));
}

TEST_F(StandardRulesTest, AFullBoardIsADraw) {
  fillBoard();
  EXPECT_EQ(rules.play(turn, move), Outcome::drawn());
}

TEST_F(StandardRulesTest, ALineWinsForTheMoverEvenOnTheLastCell) {
  fillBoard();
  EXPECT_CALL(turn, completesLine).WillOnce(Return(true));

  EXPECT_EQ(rules.play(turn, move), Outcome::wonBy(Seat::Second));
}

TEST_F(StandardRulesTest, TurnsGoRoundTheSeats) {
  EXPECT_EQ(rules.nextSeat(state), Seat::Third);
  state.toMove = Seat::Third;
  EXPECT_EQ(rules.nextSeat(state), Seat::First);
}

TEST_F(StandardRulesTest, EachSeatOwnsOneMark) {
  EXPECT_THAT(rules.marksOf(Seat::Third), testing::ElementsAre(Mark::Y));
}

TEST_F(StandardRulesTest, IsALineRace) { EXPECT_TRUE(rules.searchHints().lineRace); }

TEST_F(StandardRulesTest, TakesTwoToFourSeats) {
  EXPECT_EQ(rules.seatCount(), 3);
  EXPECT_THROW(StandardRules(Geometry::grid(3, 3, 3), 1), std::invalid_argument);
  EXPECT_THROW(StandardRules(Geometry::grid(3, 3, 3), 5), std::invalid_argument);
}

}  // namespace tictactoe
