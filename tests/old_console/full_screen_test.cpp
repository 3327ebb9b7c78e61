#include "old_console/screen/full_screen.h"

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

using FullScreenTest = AtTheTable;

TEST_F(FullScreenTest, DrawsBeforeEachWaitAndReturnsOnQuit) {
  testing::NiceMock<MockTerminal> terminal;
  testing::NiceMock<MockThinker> thinker;
  ScreenState state;
  ON_CALL(terminal, newCanvas).WillByDefault(Return(Canvas({80, 24}, true)));
  const testing::InSequence inOrder;
  EXPECT_CALL(terminal, show(testing::Property(&Canvas::text, HasSubstr("X to move"))));
  EXPECT_CALL(terminal, waitForInput).WillOnce(Return(Input{Input::Kind::Enter}));
  EXPECT_CALL(terminal, show(testing::Property(&Canvas::text, HasSubstr("O to move"))));
  EXPECT_CALL(terminal, waitForInput).WillOnce(Return(Input{Input::Kind::Character, 'q'}));

  runFullScreen(table, terminal, thinker, state);
}

}  // namespace
}  // namespace tictactoe
