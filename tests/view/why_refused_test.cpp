#include <gmock/gmock.h>

#include "tictactoe/testing/mocks.h"
#include "tictactoe/view/game_view.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::NiceMock;
using testing::Return;

class WhyRefusedTest : public testing::Test {
 protected:
  [[nodiscard]] std::string why(Move move) const {
    return whyRefused(game.position(), labels, move);
  }

  std::shared_ptr<MockRules> rules = std::make_shared<NiceMock<MockRules>>();
  Game game{rules, std::make_unique<NiceMock<MockWinningStrategy>>()};
  GameLabels labels;
  Move topLeft{Cell{0}, Mark::X};
};

TEST_F(WhyRefusedTest, ALegalMoveHasNoReason) { EXPECT_EQ(why(topLeft), ""); }

TEST_F(WhyRefusedTest, OffTheBoardGivesTheRanges) {
  EXPECT_THAT(why({kNoCell, Mark::X}), HasSubstr("rows 0-2 and columns 0-2"));
}

TEST_F(WhyRefusedTest, AnOccupiedTopCellIsAFullColumnWhereMarksFall) {
  ASSERT_EQ(game.play(topLeft), MoveResult::Accepted);

  EXPECT_EQ(why(topLeft), "That cell is occupied.");
  labels.look.movesByColumn = true;
  EXPECT_THAT(why(topLeft), HasSubstr("column is full"));
}

TEST_F(WhyRefusedTest, AWrongMarkGetsTheRightOnes) {
  EXPECT_THAT(why({topLeft.cell, Mark::O}), HasSubstr("X can place: X."));
}

TEST_F(WhyRefusedTest, AClosedBoardIsNamedAsTheReason) {
  EXPECT_CALL(*rules, allows).WillRepeatedly(Return(false));
  labels.look.closedBy = [](const State&, Cell) { return Mark::None; };

  EXPECT_EQ(why(topLeft), "That cell is closed.");
  labels.look.subBoardSide = 3;
  EXPECT_THAT(why(topLeft), HasSubstr("board is closed"));
}

TEST_F(WhyRefusedTest, AVariantsOwnReasonComesFirstUnlessItIsEmpty) {
  EXPECT_CALL(*rules, allows).WillRepeatedly(Return(false));
  labels.look.whyRefused = [](const State&, Move move) {
    return move.cell == Cell{0} ? "A wall." : "";
  };

  EXPECT_EQ(why(topLeft), "A wall.");
  EXPECT_THAT(why({Cell{1}, Mark::X}), HasSubstr("the rules forbid that cell"));
}

}  // namespace
}  // namespace tictactoe
