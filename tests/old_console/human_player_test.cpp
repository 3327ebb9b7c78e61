#include "old_console/line/human_player.h"

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

class HumanPlayerTest : public AtTheTable {
 protected:
  testing::StrictMock<MockPrompt> prompt;
  HumanPlayer player{"Ann", prompt, record};
};

TEST_F(HumanPlayerTest, OffersTheMoveThatWasTyped) {
  EXPECT_CALL(prompt, peek).WillOnce(Return(Command{.coord = {1, 1}}));
  EXPECT_CALL(prompt, pop);

  EXPECT_EQ(player.chooseMove(record.game.position()), (Move{Cell{4}, Mark::X}));
}

TEST_F(HumanPlayerTest, LeavesAnyOtherRequestAtThePrompt) {
  EXPECT_CALL(prompt, peek).WillOnce(Return(Command{Command::Kind::Undo}));

  EXPECT_EQ(player.chooseMove(record.game.position()), std::nullopt);
}

TEST_F(HumanPlayerTest, PassesOnWhyAMoveWasRefused) {
  EXPECT_CALL(prompt, refuse(HasSubstr("occupied")));
  player.onRefused({}, MoveResult::Occupied);
}

}  // namespace
}  // namespace tictactoe
