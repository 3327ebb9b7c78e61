#include "variants/three_mens_morris.h"

#include <functional>
#include <set>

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

TEST(ThreeMensMorrisGameTest, EveryBoardThatCanAriseLeavesTheMoverASlide) {
  Position position(rulesOf("three-mens-morris"), std::make_unique<LineScanStrategy>());
  std::set<std::pair<std::string, Seat>> seen;
  int boardsWithoutAMove = 0;

  // Any board of six marks can arise by placing them. O to move is X to move with the marks
  // swapped.
  const std::function<void()> visit = [&] {
    std::string marks;
    for (Cell cell{0}; cell.index < 9; ++cell.index) {
      marks += symbolOf(position.state().board.at(cell));
    }
    if (position.outcome().isOver() || !seen.emplace(marks, position.state().toMove).second) return;
    std::vector<Move> moves;
    position.legalMoves(moves);
    if (moves.empty()) ++boardsWithoutAMove;
    if (position.state().ply == 6) return;
    for (const Move move : moves) {
      position.make(move);
      visit();
      position.unmake();
    }
  };
  visit();

  EXPECT_GT(seen.size(), 1000);
  EXPECT_EQ(boardsWithoutAMove, 0);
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
