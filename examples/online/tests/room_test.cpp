#include "mocks.h"

namespace tictactoe::online {
namespace {

using testing::_;
using testing::DoAll;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::NiceMock;
using testing::SaveArg;
using testing::Throw;

struct RoomTest : RoomFixture {
  NiceMock<MockRoomClient> client;
  std::unique_ptr<Room> room;

  void open(const RoomRecord& record) {
    room = std::make_unique<Room>(record, catalogue, store, bots);
    ASSERT_EQ(room->enter(client, host), kAccepted);
  }

  void expectNoChange() {
    EXPECT_CALL(store, save).Times(0);
    EXPECT_CALL(client, onChange).Times(0);
  }

  void breakTheStore() {
    EXPECT_CALL(store, save).WillOnce(Throw(std::runtime_error("disk full")));
  }
};

TEST_F(RoomTest, AMoveIsStoredBeforeAnybodyHearsOfIt) {
  open(recordOf(Opponent::Invited));
  const testing::InSequence inOrder;
  EXPECT_CALL(store, save(Field(&RoomRecord::moves, ElementsAre(x(4)))));
  EXPECT_CALL(client, onChange);

  EXPECT_EQ(room->play(host, 0, x(4)), kAccepted);
}

TEST_F(RoomTest, AMoveThatCannotBeStoredIsTakenBack) {
  open(recordOf(Opponent::Invited));
  breakTheStore();
  EXPECT_CALL(client, onChange).Times(0);

  EXPECT_THROW(room->play(host, 0, x(4)), std::runtime_error);

  EXPECT_EQ(room->game().history().size(), 0);
  EXPECT_EQ(room->record(), recordOf(Opponent::Invited));
}

TEST_F(RoomTest, AMoveCanBeSentAgainAfterTheStoreFailed) {
  open(recordOf(Opponent::Invited));
  breakTheStore();
  EXPECT_THROW(room->play(host, 0, x(4)), std::runtime_error);
  EXPECT_CALL(store, save);

  EXPECT_EQ(room->play(host, 0, x(4)), kAccepted);
}

TEST_F(RoomTest, ARestartThatCannotBeStoredKeepsTheGame) {
  open(recordOf(Opponent::SameDevice, {x(4)}));
  breakTheStore();

  EXPECT_THROW(room->restart(host, {}), std::runtime_error);

  EXPECT_EQ(room->game().history().size(), 1);
}

TEST_F(RoomTest, ARestartThatTheRulesRefuseKeepsTheGame) {
  open(recordOf(Opponent::SameDevice, {x(4)}));
  expectNoChange();

  EXPECT_THROW(room->restart(host, {.variant = "gravity", .settings = {.rows = 0}}),
               std::invalid_argument);

  EXPECT_EQ(room->game().history().size(), 1);
  EXPECT_EQ(room->variant().name, "classic");
}

TEST_F(RoomTest, ARepeatedMoveIsStale) {
  open(recordOf(Opponent::SameDevice));
  ASSERT_EQ(room->play(host, 0, x(4)), kAccepted);
  expectNoChange();

  EXPECT_EQ(room->play(host, 0, x(4)), kStale);
}

TEST_F(RoomTest, AMoveFromBeforeARestartIsStaleThoughTheBoardIsTheSame) {
  open(recordOf(Opponent::SameDevice));
  ASSERT_EQ(room->restart(host, {}), kAccepted);
  expectNoChange();

  EXPECT_EQ(room->play(host, 0, x(4)), kStale);
}

TEST_F(RoomTest, ANewNameDoesNotMakeTheOthersMoveStale) {
  open(recordOf(Opponent::Invited));
  ASSERT_EQ(room->rename(guest, "Zoë"), kAccepted);

  EXPECT_EQ(room->play(host, 0, x(4)), kAccepted);
}

TEST_F(RoomTest, AMoveOutOfTurnIsRefused) {
  open(recordOf(Opponent::Invited));
  expectNoChange();

  EXPECT_EQ(room->play(guest, 0, x(4)), kOutOfTurn);
}

TEST_F(RoomTest, AMoveAgainstTheRulesIsRefused) {
  open(recordOf(Opponent::Invited, {x(4)}));
  expectNoChange();

  EXPECT_EQ(room->play(guest, 0, o(4)), kOccupied);
  EXPECT_EQ(room->play(guest, 0, o(9)), kNotAllowed);
  EXPECT_EQ(room->play(guest, 0, x(0)), kNotAllowed);
}

TEST_F(RoomTest, AMoveAfterTheEndIsRefused) {
  open(recordOf(Opponent::Invited, winForX()));
  expectNoChange();

  EXPECT_EQ(room->play(guest, 0, o(5)), kGameOver);
}

TEST_F(RoomTest, AWatcherCanChangeNothing) {
  open(recordOf(Opponent::SameDevice));
  expectNoChange();

  EXPECT_EQ(room->play(stranger, 0, x(4)), kWatcher);
  EXPECT_EQ(room->jumpTo(stranger, 0), kWatcher);
  EXPECT_EQ(room->resume(stranger), kWatcher);
  EXPECT_EQ(room->restart(stranger, {}), kWatcher);
  EXPECT_EQ(room->invite(stranger), kWatcher);
  EXPECT_EQ(room->askForRematch(stranger), kWatcher);
  EXPECT_EQ(room->rename(stranger, "name"), kWatcher);
}

TEST_F(RoomTest, AMoveAfterAJumpDropsTheLaterOnes) {
  open(recordOf(Opponent::SameDevice, winForX()));
  ASSERT_EQ(room->jumpTo(host, 1), kAccepted);
  ASSERT_EQ(room->record().moves, winForX());

  ASSERT_EQ(room->play(host, 1, o(8)), kAccepted);

  EXPECT_THAT(room->record().moves, ElementsAre(x(0), o(8)));
}

TEST_F(RoomTest, AJumpPastTheLastMoveIsRefused) {
  open(recordOf(Opponent::SameDevice, {x(4)}));
  expectNoChange();

  EXPECT_EQ(room->jumpTo(host, 2), kNoSuchMove);
}

TEST_F(RoomTest, ARecordThatIsNoGameOpensNoRoom) {
  EXPECT_CALL(store, save).Times(0);

  EXPECT_THROW(open(recordOf(Opponent::SameDevice, {x(4), o(4)})), std::runtime_error);
}

TEST_F(RoomTest, AClientThatLeftHearsNothing) {
  open(recordOf(Opponent::SameDevice));
  room->leave(client);
  EXPECT_CALL(client, onChange).Times(0);

  EXPECT_EQ(room->play(host, 0, x(4)), kAccepted);
}

struct InvitationTest : RoomTest {
  NiceMock<MockRoomClient> second;
  NiceMock<MockRoomClient> third;
};

TEST_F(InvitationTest, TheFirstStrangerGetsTheSeatAndTheNextWatches) {
  open(recordOf(Opponent::SameDevice));
  ASSERT_EQ(room->invite(host), kAccepted);

  ASSERT_EQ(room->enter(second, guest), kAccepted);
  ASSERT_EQ(room->enter(third, stranger), kAccepted);

  EXPECT_EQ(room->record().roleOf(guest), Role::Guest);
  EXPECT_EQ(room->record().roleOf(stranger), Role::Watcher);
}

TEST_F(InvitationTest, TheHostsOwnVisitLeavesTheSeatFree) {
  open(recordOf(Opponent::SameDevice));
  ASSERT_EQ(room->invite(host), kAccepted);

  ASSERT_EQ(room->enter(second, host), kAccepted);

  EXPECT_TRUE(room->record().awaitsGuest());
}

TEST_F(InvitationTest, WithoutOneAStrangerWatches) {
  open(recordOf(Opponent::Easy));

  ASSERT_EQ(room->enter(second, stranger), kAccepted);

  EXPECT_EQ(room->record().roleOf(stranger), Role::Watcher);
}

TEST_F(InvitationTest, ItKeepsThePositionOnTheBoard) {
  open(recordOf(Opponent::SameDevice, winForX()));
  ASSERT_EQ(room->jumpTo(host, 2), kAccepted);

  ASSERT_EQ(room->invite(host), kAccepted);

  EXPECT_THAT(room->record().moves, ElementsAre(x(0), o(3)));
}

TEST_F(InvitationTest, ItClearsAFinishedGame) {
  open(recordOf(Opponent::SameDevice, winForX()));

  ASSERT_EQ(room->invite(host), kAccepted);

  EXPECT_THAT(room->record().moves, IsEmpty());
}

TEST_F(InvitationTest, NobodyCanUndoOrResetAlone) {
  open(recordOf(Opponent::Invited, {x(4)}));
  expectNoChange();

  for (const Token& player : {host, guest}) {
    EXPECT_EQ(room->jumpTo(player, 0), kNeedsBoth);
    EXPECT_EQ(room->resume(player), kNeedsBoth);
    EXPECT_EQ(room->restart(player, {}), kNeedsBoth);
    EXPECT_EQ(room->invite(player), kNeedsBoth);
    EXPECT_EQ(room->askForRematch(player), kNoRematch);
  }
}

TEST_F(InvitationTest, OnePlayerCannotVoteTwiceForARematch) {
  open(recordOf(Opponent::Invited, winForX()));

  ASSERT_EQ(room->askForRematch(host), kAccepted);
  ASSERT_EQ(room->askForRematch(host), kAccepted);

  EXPECT_EQ(room->record().moves, winForX());
}

TEST_F(InvitationTest, ARematchSwapsSidesAndForgetsTheVotes) {
  open(recordOf(Opponent::Invited, winForX()));
  RoomRecord expected = recordOf(Opponent::Invited);
  expected.version = 1;
  expected.setup.hostSeat = Seat::Second;

  ASSERT_EQ(room->askForRematch(host), kAccepted);
  ASSERT_EQ(room->askForRematch(guest), kAccepted);

  EXPECT_EQ(room->record(), expected);
}

TEST_F(InvitationTest, AFullRoomRefusesWatchersButNotPlayers) {
  open(recordOf(Opponent::Invited));
  std::vector<NiceMock<MockRoomClient>> watchers(Room::kMaxWatchers);
  for (MockRoomClient& watcher : watchers) ASSERT_EQ(room->enter(watcher, stranger), kAccepted);

  EXPECT_EQ(room->enter(second, stranger), kRoomFull);
  EXPECT_EQ(room->enter(third, guest), kAccepted);
}

struct ComputerTest : RoomTest {
  std::stop_token stop;
  std::function<void(Move)> answer;

  void expectAThought() {
    EXPECT_CALL(bots, think(BotLevel::Hard, _, _, _))
        .WillOnce(DoAll(SaveArg<2>(&stop), SaveArg<3>(&answer)));
  }
};

TEST_F(ComputerTest, ItAnswersAMove) {
  open(recordOf(Opponent::Hard));
  expectAThought();
  ASSERT_EQ(room->play(host, 0, x(4)), kAccepted);

  answer(o(0));

  EXPECT_THAT(room->record().moves, ElementsAre(x(4), o(0)));
}

TEST_F(ComputerTest, ItThinksWhenARoomOpensOnItsTurn) {
  expectAThought();

  open(recordOf(Opponent::Hard, {x(4)}));
}

TEST_F(ComputerTest, TheHostCannotMoveForIt) {
  open(recordOf(Opponent::Hard, {x(4)}));

  EXPECT_EQ(room->play(host, 0, o(0)), kOutOfTurn);
}

TEST_F(ComputerTest, AJumpStopsItsThought) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));

  ASSERT_EQ(room->jumpTo(host, 0), kAccepted);

  EXPECT_TRUE(stop.stop_requested());
}

TEST_F(ComputerTest, ANewNameDoesNotDisturbItsThought) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));

  ASSERT_EQ(room->rename(host, "Zoë"), kAccepted);

  EXPECT_FALSE(stop.stop_requested());
}

TEST_F(ComputerTest, TheEndOfTheRoomStopsItsThought) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));

  room.reset();

  EXPECT_TRUE(stop.stop_requested());
}

TEST_F(ComputerTest, AfterAJumpItWaitsToBeResumed) {
  open(recordOf(Opponent::Hard, {x(4), o(0)}));
  EXPECT_CALL(bots, think).Times(0);
  ASSERT_EQ(room->jumpTo(host, 1), kAccepted);
  expectAThought();

  EXPECT_EQ(room->resume(host), kAccepted);
}

TEST_F(ComputerTest, ItsMoveCanBeGivenAgainAfterTheStoreFailed) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));
  breakTheStore();
  EXPECT_THROW(answer(o(0)), std::runtime_error);
  EXPECT_CALL(store, save);

  ASSERT_FALSE(stop.stop_requested());
  answer(o(0));

  EXPECT_THAT(room->record().moves, ElementsAre(x(4), o(0)));
}

struct PutBackTest : RoomFixture {
  /// An invited game in which all six marks are placed, and then these moves are made.
  [[nodiscard]] RoomRecord morrisAfter(const std::vector<Move>& slides) const {
    std::vector<Move> moves{x(0), o(4), x(1), o(2), x(6), o(3)};
    for (const Move move : slides) moves.push_back(move);
    RoomRecord record = recordOf(Opponent::Invited, moves);
    record.setup.variant = "three-mens-morris";
    return record;
  }
};

TEST_F(PutBackTest, OnlyTheMoverCanPutAChosenMarkBack) {
  Room room(morrisAfter({x(6)}), catalogue, store, bots);

  EXPECT_EQ(room.putBack(guest, 0), kOutOfTurn);
  EXPECT_EQ(room.putBack(host, 0), kAccepted);
  EXPECT_EQ(room.record().moves.size(), 6);
}

TEST_F(PutBackTest, AFinishedSlideStands) {
  Room room(morrisAfter({x(6), x(7)}), catalogue, store, bots);

  EXPECT_EQ(room.putBack(guest, 0), kNothingChosen);
}

TEST_F(PutBackTest, AMarkThatIsOnTheBoardStandsEvenInMidTurn) {
  RoomRecord record = recordOf(Opponent::Invited, {x(0), o(1)});
  record.setup.variant = "connect6";
  Room room(record, catalogue, store, bots);

  EXPECT_EQ(room.putBack(guest, 0), kNothingChosen);
}

}  // namespace
}  // namespace tictactoe::online
