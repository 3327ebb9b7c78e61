#include "screen/players_dialog.h"

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

using testing::Optional;

class PlayersDialogTest : public testing::Test {
 protected:
  std::optional<Request> press(std::initializer_list<Key> keys) {
    Dialog::Reaction reaction;
    for (const Key pressed : keys) reaction = dialog.handle(pressed);
    return reaction.request;
  }

  PlayersDialog dialog{gameOf("classic").setup, standardFactory().playerKinds()};
};

TEST_F(PlayersDialogTest, LeftAndRightGoRoundTheKinds) {
  EXPECT_THAT(press({key::kRight, key::kDown, key::kLeft, key::kEnter}),
              Optional(requestTo<SetPlayers>(std::vector<Participant>{{"random"}, {"hard"}})));
}

TEST_F(PlayersDialogTest, TheLastLineChangesTheNumberOfSeatsUpToFour) {
  EXPECT_THAT(press({key::kEnd, key::kRight, key::kRight, key::kRight, key::kEnter}),
              Optional(requestTo<SetPlayers>(testing::SizeIs(4))));
}

TEST_F(PlayersDialogTest, AVariantForTwoHasNoSuchLine) {
  const PlayersDialog forTwo(gameOf("wild").setup, standardFactory().playerKinds());

  EXPECT_THAT(forTwo.view({76, 19}).lines, testing::SizeIs(2));
}

TEST_F(PlayersDialogTest, AClickChangesItsLine) {
  dialog.click(1);

  EXPECT_THAT(press({key::kEnter}),
              Optional(requestTo<SetPlayers>(std::vector<Participant>{{"human"}, {"random"}})));
}

TEST_F(PlayersDialogTest, EscapeRequestsNothing) {
  EXPECT_FALSE(press({key::kRight, key::kEscape}));
}

}  // namespace
}  // namespace tictactoe
