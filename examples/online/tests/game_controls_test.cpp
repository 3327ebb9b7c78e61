#include "rooms/game_controls.h"

#include "draft_fixture.h"

namespace tictactoe::online {
namespace {

struct GameControlsTest : DraftFixture {
  GameControls controls() { return {draft, game()}; }
};

TEST_F(GameControlsTest, AJumpKeepsTheLaterMovesAndMakesANewVersion) {
  draft = recordOf(Opponent::SameDevice, winForX());

  ASSERT_EQ(controls().jumpTo(Role::Host, 1), kAccepted);

  EXPECT_EQ(draft.moves, winForX());
  EXPECT_EQ(draft.cursor, 1);
  EXPECT_EQ(draft.version, 1);
}

TEST_F(GameControlsTest, AJumpPastTheLastMoveIsRefused) {
  draft = recordOf(Opponent::SameDevice, {x(4)});

  EXPECT_EQ(controls().jumpTo(Role::Host, 2), kNoSuchMove);
}

TEST_F(GameControlsTest, ResumingDropsTheMovesAfterTheCursor) {
  draft = recordOf(Opponent::Easy, winForX());
  draft.cursor = 1;

  ASSERT_EQ(controls().resume(Role::Host), kAccepted);

  EXPECT_EQ(draft.moves, std::vector{x(0)});
}

TEST_F(GameControlsTest, ARestartMakesANewVersionThoughTheBoardIsTheSame) {
  draft = recordOf(Opponent::SameDevice);

  ASSERT_EQ(controls().restart(Role::Host, {}), kAccepted);

  EXPECT_EQ(draft.version, 1);
}

TEST_F(GameControlsTest, AWatcherCanChangeNothing) {
  const RoomRecord before = draft;

  EXPECT_EQ(controls().jumpTo(Role::Watcher, 0), kWatcher);
  EXPECT_EQ(controls().resume(Role::Watcher), kWatcher);
  EXPECT_EQ(controls().restart(Role::Watcher, {}), kWatcher);
  EXPECT_EQ(controls().changeOpponent(Role::Watcher, Opponent::Easy, Seat::First), kWatcher);
  EXPECT_EQ(controls().putBack(Role::Watcher, 0), kWatcher);
  EXPECT_EQ(controls().resign(Role::Watcher), kWatcher);
  EXPECT_EQ(draft, before);
}

TEST_F(GameControlsTest, NobodyCanUndoOrResetAnInvitedGameAlone) {
  draft = recordOf(Opponent::Invited, {x(4)});

  for (const Role player : {Role::Host, Role::Guest}) {
    EXPECT_EQ(controls().jumpTo(player, 0), kNeedsBoth);
    EXPECT_EQ(controls().resume(player), kNeedsBoth);
    EXPECT_EQ(controls().restart(player, {}), kNeedsBoth);
    EXPECT_EQ(controls().changeOpponent(player, Opponent::Easy, Seat::First), kNeedsBoth);
  }
}

TEST_F(GameControlsTest, OnlyTheMoverCanPutAChosenMarkBack) {
  draft = morrisAfter({x(6)});

  EXPECT_EQ(controls().putBack(Role::Guest, 0), kOutOfTurn);
  EXPECT_EQ(controls().putBack(Role::Host, 0), kAccepted);
  EXPECT_EQ(draft.moves.size(), 6);
}

TEST_F(GameControlsTest, AFinishedSlideStands) {
  draft = morrisAfter({x(6), x(7)});

  EXPECT_EQ(controls().putBack(Role::Guest, 0), kNothingChosen);
}

TEST_F(GameControlsTest, AMarkThatIsOnTheBoardStandsEvenInMidTurn) {
  draft = recordOf(Opponent::Invited, {x(0), o(1)});
  draft.setup.variant = "connect6";

  EXPECT_EQ(controls().putBack(Role::Guest, 0), kNothingChosen);
}

TEST_F(GameControlsTest, ResigningOutOfTurnGivesTheOtherPlayerTheGame) {
  ASSERT_EQ(controls().resign(Role::Guest), kAccepted);

  EXPECT_EQ(outcomeOf(draft, game()), Outcome::wonBy(Seat::First));
  EXPECT_EQ(winsOf(draft, game(), Role::Host), 1);
  EXPECT_EQ(winsOf(draft, game(), Role::Guest), 0);
}

TEST_F(GameControlsTest, OnlyTheFirstToResignLoses) {
  ASSERT_EQ(controls().resign(Role::Guest), kAccepted);

  EXPECT_EQ(controls().resign(Role::Host), kGameOver);
}

TEST_F(GameControlsTest, NobodyResignsToAnEmptySeatOrToTheComputer) {
  draft.guest = {};
  EXPECT_EQ(controls().resign(Role::Host), kNoFriend);

  draft = recordOf(Opponent::Hard);
  EXPECT_EQ(controls().resign(Role::Host), kNoFriend);
}

}  // namespace
}  // namespace tictactoe::online
