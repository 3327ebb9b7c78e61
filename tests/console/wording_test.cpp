#include "view/wording.h"

#include <gmock/gmock.h>

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::NiceMock;
using testing::Return;

class WordingTest : public testing::Test {
 protected:
  void endWith(Outcome outcome) {
    EXPECT_CALL(*rules, play).WillOnce(Return(outcome));
    ASSERT_EQ(game.play(topLeft), MoveResult::Accepted);
  }

  [[nodiscard]] std::string why(Move move, MoveResult reason) const {
    return whyRefused(game.position(), labels, move, reason);
  }

  std::shared_ptr<MockRules> rules = std::make_shared<NiceMock<MockRules>>();
  Game game{rules, std::make_unique<NiceMock<MockWinningStrategy>>()};
  GameLabels labels{.playerNames = {"Ann"}};
  Move topLeft{Cell{0}, Mark::X};
};

TEST_F(WordingTest, TheRuleNamesTheBoardTheGoalAndTheVariant) {
  EXPECT_EQ(ruleInForce(game, {}), "3x3, 3 in a row");
  EXPECT_EQ(ruleInForce(game, {"misere", {.goal = "{win} lose"}}), "3x3, 3 lose (misere)");
}

TEST_F(WordingTest, TheStatusNamesTheSeatToMove) {
  EXPECT_EQ(statusLine(game, labels), "X to move (Ann)");
}

TEST_F(WordingTest, TheStatusNamesTheWinner) {
  endWith(Outcome::wonBy(Seat::First));

  EXPECT_EQ(statusLine(game, labels), "Winner: X (Ann)");
  EXPECT_EQ(resultLine(game, labels), "Ann wins!");
}

TEST_F(WordingTest, ADrawNamesNobody) {
  endWith(Outcome::drawn());

  EXPECT_EQ(statusLine(game, labels), "Draw");
}

TEST_F(WordingTest, APlayerWithoutANameIsCalledByTheirSeat) {
  EXPECT_EQ(playerLabel(game, labels, Seat::Second), "O");
}

TEST_F(WordingTest, ANameCannotControlTheTerminal) {
  labels.playerNames = {"\x1b[2J"};

  EXPECT_EQ(playerLabel(game, labels, Seat::First), "X (?[2J)");
}

TEST_F(WordingTest, OffTheBoardGivesTheRanges) {
  EXPECT_THAT(why({kNoCell, Mark::X}, MoveResult::OffBoard), HasSubstr("rows 0-2 and columns 0-2"));
}

TEST_F(WordingTest, AnOccupiedTopCellIsAFullColumnWhereMarksFall) {
  ASSERT_EQ(game.play(topLeft), MoveResult::Accepted);

  EXPECT_EQ(why(topLeft, MoveResult::Occupied), "That cell is occupied.");
  labels.look.movesByColumn = true;
  EXPECT_THAT(why(topLeft, MoveResult::Occupied), HasSubstr("column is full"));
}

TEST_F(WordingTest, AWrongMarkGetsTheRightOnes) {
  EXPECT_THAT(why({topLeft.cell, Mark::O}, MoveResult::NotAllowed), HasSubstr("X can place: X."));
}

TEST_F(WordingTest, AClosedBoardIsNamedAsTheReason) {
  EXPECT_CALL(*rules, allows).WillRepeatedly(Return(false));
  labels.look.closedBy = [](const State&, Cell) { return Mark::None; };

  EXPECT_EQ(why(topLeft, MoveResult::NotAllowed), "That cell is closed.");
  labels.look.subBoardSide = 3;
  EXPECT_THAT(why(topLeft, MoveResult::NotAllowed), HasSubstr("board is closed"));
}

TEST_F(WordingTest, AVariantsOwnReasonComesFirstUnlessItIsEmpty) {
  labels.look.whyRefused = [](const State&, Move move) {
    return move.cell == Cell{0} ? "A wall." : "";
  };

  EXPECT_EQ(why(topLeft, MoveResult::Occupied), "A wall.");
  EXPECT_EQ(why({Cell{1}, Mark::X}, MoveResult::Occupied), "That cell is occupied.");
}

TEST_F(WordingTest, UndoneMovesGetAWarningAndWidenTheRangeOfAJump) {
  MoveHistory history;
  history.record(topLeft);
  EXPECT_EQ(laterMovesWarning(history), "");

  history.undo();

  EXPECT_EQ(laterMovesWarning(history), "A new move will drop 1 later move.");
  EXPECT_THAT(whyNoSuchMove(Command::Kind::Jump, history), HasSubstr("0 to 1"));
}

}  // namespace
}  // namespace tictactoe
