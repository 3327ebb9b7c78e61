#include "screen/players_dialog.h"

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

class PlayersDialogTest : public testing::Test {
 protected:
  void press(std::initializer_list<Key> keys) {
    for (const Key pressed : keys) dialog.handle(pressed);
  }

  testing::StrictMock<MockSession> session;
  std::vector<std::string> kinds{"human", "easy", "mine"};
  PlayersDialog dialog{session, kinds};
};

TEST_F(PlayersDialogTest, LeftAndRightGoRoundTheKinds) {
  EXPECT_CALL(session, send(requestTo<SetPlayers>(std::vector<Participant>{{"easy"}, {"mine"}})));

  press({key::kRight, key::kDown, key::kLeft, key::kEnter});
}

TEST_F(PlayersDialogTest, TheLastLineChangesTheNumberOfSeats) {
  EXPECT_CALL(session, send(requestTo<SetPlayers>(testing::SizeIs(3))));

  press({key::kEnd, key::kRight, key::kEnter});
}

TEST_F(PlayersDialogTest, AVariantWithFixedSeatsHasNoSuchLine) {
  session.shown = gameOf("wild");

  EXPECT_EQ(dialog.view({76, 19}).lines.size(), 2);
}

TEST_F(PlayersDialogTest, EscapeRequestsNothing) {
  press({key::kRight});

  EXPECT_TRUE(dialog.handle(key::kEscape));
}

}  // namespace
}  // namespace tictactoe
