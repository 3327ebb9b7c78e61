#include "rooms/game_controls.h"

#include "draft_fixture.h"

namespace tictactoe::online {
namespace {

struct GameControlsTest : DraftFixture {
  GameControlsTest() { draft = recordOf(Opponent::SameDevice, winForX()); }

  GameControls controls() { return {draft, game()}; }
  Answer play(Role role, Move move) { return controls().play(role, draft.version, move); }
  Answer restart(Opponent opponent) { return controls().restart(Role::Host, opponent, {}); }
  Answer open(int number) { return controls().openGame(Role::Host, number, summaries()); }
};

TEST_F(GameControlsTest, AMoveFromBeforeARestartIsStaleThoughTheBoardIsTheSame) {
  draft = recordOf(Opponent::SameDevice);
  const int seen = draft.version;
  ASSERT_EQ(restart(Opponent::SameDevice), kAccepted);

  EXPECT_EQ(controls().play(Role::Host, seen, x(4)), kStale);
}

TEST_F(GameControlsTest, EachWrongMoveHasItsRefusal) {
  EXPECT_EQ(play(Role::Host, o(8)), kGameOver);

  draft = recordOf(Opponent::Invited, {x(4)});
  EXPECT_EQ(play(Role::Host, o(0)), kOutOfTurn);
  EXPECT_EQ(play(Role::Guest, o(4)), kOccupied);
  EXPECT_EQ(play(Role::Guest, x(0)), kNotAllowed);
  EXPECT_EQ(play(Role::Guest, o(9)), kNotAllowed);
}

TEST_F(GameControlsTest, TheHostCannotMoveForTheComputer) {
  draft = recordOf(Opponent::Easy, {x(4)});

  EXPECT_EQ(play(Role::Host, o(0)), kOutOfTurn);
}

TEST_F(GameControlsTest, NothingIsPlayedWhileTheSeatIsFree) {
  draft = waitingInvitation();

  EXPECT_EQ(play(Role::Host, x(4)), kNoFriend);
  EXPECT_EQ(controls().resume(Role::Host), kNoFriend);
}

TEST_F(GameControlsTest, AJumpKeepsTheLaterMovesAndTheResult) {
  EXPECT_EQ(controls().jumpTo(Role::Host, 2), kAccepted);

  EXPECT_EQ(draft.game().moves, winForX());
  EXPECT_EQ(draft.game().cursor, 2);
  EXPECT_EQ(draft.version, 1);
  EXPECT_EQ(winsOf(Role::Host), 1);
}

TEST_F(GameControlsTest, AJumpPastTheLastMoveIsRefused) {
  EXPECT_EQ(controls().jumpTo(Role::Host, 6), kNoSuchMove);
}

TEST_F(GameControlsTest, PlayingOnDropsTheLaterMovesHoweverMany) {
  ASSERT_EQ(controls().jumpTo(Role::Host, 0), kAccepted);

  EXPECT_EQ(play(Role::Host, x(8)), kAccepted);

  EXPECT_EQ(draft.games, std::vector{gameOf({x(8)})});
}

TEST_F(GameControlsTest, ResumingDropsThemToo) {
  ASSERT_EQ(controls().jumpTo(Role::Host, 1), kAccepted);

  EXPECT_EQ(controls().resume(Role::Host), kAccepted);

  EXPECT_EQ(draft.games, std::vector{gameOf({x(0)})});
}

TEST_F(GameControlsTest, AWinThatIsTakenBackThreeTurnsAndWonAgainCountsOnce) {
  for (int turn = 0; turn < 3; ++turn) ASSERT_EQ(controls().takeBack(Role::Host), kAccepted);
  EXPECT_EQ(score(), Score{});

  for (const Move move : {x(1), o(4), x(2)}) ASSERT_EQ(play(Role::Host, move), kAccepted);

  EXPECT_EQ(winsOf(Role::Host), 1);
}

TEST_F(GameControlsTest, AgainstTheComputerATakeBackGoesToTheStartOfYourTurn) {
  draft = recordOf(Opponent::Easy, {x(0), o(3), x(1), o(2)});

  EXPECT_EQ(controls().takeBack(Role::Host), kAccepted);

  EXPECT_EQ(draft.game(), gameOf({x(0), o(3)}));
}

TEST_F(GameControlsTest, TheComputersOpeningCannotBeTakenBack) {
  draft = recordOf(Opponent::Easy, {x(0)});
  draft.game().setup.hostSeat = Seat::Second;

  EXPECT_EQ(controls().takeBack(Role::Host), kNothingToTakeBack);
}

TEST_F(GameControlsTest, AnUnfinishedGameComesBackAsItWasLeft) {
  draft = recordOf(Opponent::SameDevice, {x(4)});
  ASSERT_EQ(restart(Opponent::SameDevice), kAccepted);

  EXPECT_EQ(open(1), kAccepted);

  EXPECT_EQ(draft.game().moves, std::vector{x(4)});
  EXPECT_EQ(open(3), kNoSuchGame);
}

TEST_F(GameControlsTest, AFinishedGameStaysOffTheBoardEvenIfItWasLeftAfterAJump) {
  ASSERT_EQ(controls().jumpTo(Role::Host, 2), kAccepted);
  ASSERT_EQ(restart(Opponent::SameDevice), kAccepted);

  EXPECT_EQ(open(1), kGameOver);
}

TEST_F(GameControlsTest, AFullRoomRefusesAnotherGameButReplacesOneWithNoMove) {
  draft.games.resize(RoomRecord::kMostGames, draft.game());
  EXPECT_EQ(restart(Opponent::SameDevice), kTooManyGames);

  draft.games.back() = {};
  EXPECT_EQ(restart(Opponent::SameDevice), kAccepted);
}

TEST_F(GameControlsTest, AWinThatWasCarriedOverIsNeverReplaced) {
  draft.game() = {.resigned = Seat::Second, .isCarriedOver = true};

  ASSERT_EQ(restart(Opponent::SameDevice), kAccepted);

  EXPECT_EQ(winsOf(Role::Host), 1);
}

TEST_F(GameControlsTest, TheOpponentCanChangeUntilTheFirstMoveEvenIfThatIsTakenBack) {
  draft = recordOf(Opponent::SameDevice);
  EXPECT_EQ(restart(Opponent::Hard), kAccepted);
  ASSERT_EQ(play(Role::Host, x(4)), kAccepted);
  ASSERT_EQ(controls().takeBack(Role::Host), kAccepted);

  EXPECT_EQ(restart(Opponent::Easy), kPlayersFixed);
  EXPECT_EQ(restart(Opponent::Invited), kPlayersFixed);
}

TEST_F(GameControlsTest, WhileTheSeatIsFreeTheGameCanChangeButNotTheOpponent) {
  draft = waitingInvitation();

  EXPECT_EQ(restart(Opponent::Invited), kAccepted);
  EXPECT_EQ(restart(Opponent::Easy), kPlayersFixed);
}

TEST_F(GameControlsTest, AWatcherCanChangeNothing) {
  draft = recordOf(Opponent::Invited, {x(4)});

  EXPECT_EQ(play(Role::Watcher, o(0)), kWatcher);
  EXPECT_EQ(controls().resign(Role::Watcher), kWatcher);
  EXPECT_EQ(controls().takeBack(Role::Watcher), kWatcher);
  EXPECT_EQ(controls().jumpTo(Role::Watcher, 0), kWatcher);
  EXPECT_EQ(controls().restart(Role::Watcher, Opponent::Invited, {}), kWatcher);
}

TEST_F(GameControlsTest, NobodyCanJumpOrResetAloneAgainstAFriend) {
  draft = recordOf(Opponent::Invited, {x(4)});

  EXPECT_EQ(controls().jumpTo(Role::Host, 0), kNeedsBoth);
  EXPECT_EQ(controls().resume(Role::Guest), kNeedsBoth);
  EXPECT_EQ(restart(Opponent::Invited), kNeedsBoth);
  EXPECT_EQ(open(1), kNeedsBoth);
}

TEST_F(GameControlsTest, OnlyTheMoverCanPutAChosenMarkBack) {
  draft = morrisAfter({x(6)});

  EXPECT_EQ(controls().putBack(Role::Guest, draft.version), kOutOfTurn);
  EXPECT_EQ(controls().putBack(Role::Host, draft.version), kAccepted);
  EXPECT_EQ(draft.game(), morrisAfter({}).game());
}

TEST_F(GameControlsTest, AFinishedSlideStands) {
  draft = morrisAfter({x(6), x(7)});

  EXPECT_EQ(controls().putBack(Role::Guest, draft.version), kNothingChosen);
}

TEST_F(GameControlsTest, AMarkThatIsOnTheBoardStandsEvenInMidTurn) {
  draft = recordOf(Opponent::Invited, {x(0), o(1)});
  draft.game().setup = {"connect6", settingsFor(catalogue.find("connect6"))};

  EXPECT_EQ(controls().putBack(Role::Guest, draft.version), kNothingChosen);
}

TEST_F(GameControlsTest, OnlyTheFirstToResignLosesEvenOutOfTurn) {
  draft = recordOf(Opponent::Invited, {x(4)});

  EXPECT_EQ(controls().resign(Role::Host), kAccepted);

  EXPECT_EQ(controls().resign(Role::Guest), kGameOver);
  EXPECT_EQ(play(Role::Guest, o(0)), kGameOver);
  EXPECT_EQ(winsOf(Role::Guest), 1);
}

TEST_F(GameControlsTest, NobodyResignsToAnEmptySeatOrToTheComputer) {
  for (const RoomRecord& record : {waitingInvitation(), recordOf(Opponent::Easy, {x(4)})}) {
    draft = record;

    EXPECT_EQ(controls().resign(Role::Host), kNoFriend);
  }
}

}  // namespace
}  // namespace tictactoe::online
