#include "old_console/screen/screen_controller.h"

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

class ScreenControllerTest : public AtTheTable {
 protected:
  void press(std::initializer_list<Action> actions) {
    for (const Action action : actions) {
      controller.update();
      controller.handle(action);
    }
    controller.update();
  }

  testing::NiceMock<MockThinker> thinker;
  ScreenState state;
  ScreenController controller{table, thinker, state};
};

TEST_F(ScreenControllerTest, TheCursorStartsInTheCentreAndStopsAtTheEdges) {
  EXPECT_EQ(state.cursor, (Coord{1, 1}));
  press({Action::Up, Action::Up, Action::Right, Action::Right});
  EXPECT_EQ(state.cursor, (Coord{0, 2}));
}

TEST_F(ScreenControllerTest, ARefusedMoveSaysWhyAndKeepsTheTurn) {
  press({Action::Confirm, Action::Confirm});

  EXPECT_THAT(state.message, HasSubstr("occupied"));
  EXPECT_EQ(record.game.toMove(), Seat::Second);
}

TEST_F(ScreenControllerTest, TheMoveListJumpsToTheSelectedMove) {
  playScript(record, kXWins);
  press({Action::MoveList, Action::Up, Action::Up, Action::Confirm});

  EXPECT_EQ(ply(), 3);
}

TEST_F(ScreenControllerTest, SizeAndWinLengthStayInTheirRanges) {
  press({Action::Shrink, Action::Shorten, Action::Grow, Action::Lengthen, Action::Lengthen});

  EXPECT_EQ(record.setup.settings, (Settings{4, 4, 4}));
}

TEST_F(ScreenControllerTest, UsedDigitsAreNotOffered) {
  record = gameOf("numerical", "0,0=3 0,1=2");
  press({Action::NextMark});

  EXPECT_EQ(state.mark, Mark{'5'});
}

TEST_F(ScreenControllerTest, ANewGameStartsWithTheFirstMark) {
  record = gameOf("wild");
  press({Action::NextMark, Action::NewGame});

  EXPECT_EQ(state.mark, Mark::X);
}

TEST_F(ScreenControllerTest, InGravityEnterDropsFromAnyRow) {
  record = gameOf("gravity");
  press({Action::Confirm});

  EXPECT_EQ(rowsOf(record.game).back(), ".X.....");
}

TEST_F(ScreenControllerTest, QuitCancelsTheSearch) {
  EXPECT_CALL(thinker, cancel);
  press({Action::Quit});

  EXPECT_TRUE(state.quit);
}

}  // namespace
}  // namespace tictactoe
