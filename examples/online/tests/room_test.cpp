#include "mocks.h"
#include "rooms/game_controls.h"

namespace tictactoe::online {
namespace {

using testing::_;
using testing::DoAll;
using testing::ElementsAre;
using testing::Field;
using testing::NiceMock;
using testing::SaveArg;
using testing::Throw;

struct RoomTest : RoomFixture {
  NiceMock<MockRoomClient> client;
  std::unique_ptr<Room> room;

  void open(const RoomRecord& record) {
    room = std::make_unique<Room>(record, catalogue, store, bots);
    ASSERT_EQ(room->enter(client, host, Intent::Play), kAccepted);
  }

  Answer play(const Token& token, int version, Move move) const {
    return room->change([&](RoomRecord& draft) {
      return GameControls(draft, room->game()).play(draft.roleOf(token), version, move);
    });
  }

  void change(const std::function<void(RoomRecord&)>& edit) const {
    const Answer answer = room->change([&](RoomRecord& draft) {
      edit(draft);
      return kAccepted;
    });
    ASSERT_EQ(answer, kAccepted);
  }

  void jumpTo(int ply) const {
    change([&](RoomRecord& draft) {
      draft.nextVersion();
      draft.game().cursor = ply;
    });
  }

  void playOnFrom(int ply) const {
    change([&](RoomRecord& draft) { draft.playOnFrom(ply); });
  }

  void expectNoChange() {
    EXPECT_CALL(store, update).Times(0);
    EXPECT_CALL(client, onChange).Times(0);
  }

  void breakTheStore() {
    EXPECT_CALL(store, update).WillOnce(Throw(std::runtime_error("disk full")));
  }
};

TEST_F(RoomTest, AMoveIsStoredBeforeAnybodyHearsOfIt) {
  open(recordOf(Opponent::Invited));
  const testing::InSequence inOrder;
  EXPECT_CALL(store, update(Field(&RoomRecord::games,
                                  ElementsAre(Field(&GameRecord::moves, ElementsAre(x(4))))),
                            _));
  EXPECT_CALL(client, onChange);

  EXPECT_EQ(play(host, 0, x(4)), kAccepted);
}

TEST_F(RoomTest, AMoveThatCannotBeStoredIsTakenBack) {
  open(recordOf(Opponent::Invited));
  breakTheStore();
  EXPECT_CALL(client, onChange).Times(0);

  EXPECT_THROW(std::ignore = play(host, 0, x(4)), std::runtime_error);

  EXPECT_EQ(room->game().history().size(), 0);
  EXPECT_EQ(room->record(), recordOf(Opponent::Invited));
}

TEST_F(RoomTest, AMoveCanBeSentAgainAfterTheStoreFailed) {
  open(recordOf(Opponent::Invited));
  breakTheStore();
  EXPECT_THROW(std::ignore = play(host, 0, x(4)), std::runtime_error);
  EXPECT_CALL(store, update);

  EXPECT_EQ(play(host, 0, x(4)), kAccepted);
}

TEST_F(RoomTest, ADraftThatCannotBeStoredKeepsTheGame) {
  open(recordOf(Opponent::SameDevice, {x(4)}));
  breakTheStore();

  EXPECT_THROW(playOnFrom(0), std::runtime_error);

  EXPECT_EQ(room->game().history().size(), 1);
}

TEST_F(RoomTest, ADraftThatTheRulesRefuseKeepsTheGame) {
  open(recordOf(Opponent::SameDevice, {x(4)}));
  const auto removeTheRows = [](RoomRecord& draft) {
    draft.game() = {.setup = {.variant = "gravity", .settings = {.rows = 0}}};
  };
  expectNoChange();

  EXPECT_THROW(change(removeTheRows), std::invalid_argument);

  EXPECT_EQ(room->game().history().size(), 1);
  EXPECT_EQ(room->record().game().setup.variant, "classic");
}

TEST_F(RoomTest, ARefusedDraftIsThrownAwayHoweverFarItGot) {
  open(recordOf(Opponent::SameDevice, {x(4)}));
  expectNoChange();

  const Answer answer = room->change([](RoomRecord& draft) {
    draft.playOnFrom(0);
    return kTooManyGames;
  });

  EXPECT_EQ(answer, kTooManyGames);
  EXPECT_EQ(room->record(), recordOf(Opponent::SameDevice, {x(4)}));
}

TEST_F(RoomTest, ARepeatedMoveIsStale) {
  open(recordOf(Opponent::SameDevice));
  ASSERT_EQ(play(host, 0, x(4)), kAccepted);
  expectNoChange();

  EXPECT_EQ(play(host, 0, x(4)), kStale);
}

TEST_F(RoomTest, AMoveFromBeforeARestartIsStaleThoughTheBoardIsTheSame) {
  open(recordOf(Opponent::SameDevice));
  playOnFrom(0);
  expectNoChange();

  EXPECT_EQ(play(host, 0, x(4)), kStale);
}

TEST_F(RoomTest, AMoveOutOfTurnIsRefused) {
  open(recordOf(Opponent::Invited));
  expectNoChange();

  EXPECT_EQ(play(guest, 0, x(4)), kOutOfTurn);
}

TEST_F(RoomTest, AMoveAgainstTheRulesIsRefused) {
  open(recordOf(Opponent::Invited, {x(4)}));
  expectNoChange();

  EXPECT_EQ(play(guest, 0, o(4)), kOccupied);
  EXPECT_EQ(play(guest, 0, o(9)), kNotAllowed);
  EXPECT_EQ(play(guest, 0, x(0)), kNotAllowed);
}

TEST_F(RoomTest, AMoveAfterTheEndIsRefused) {
  open(recordOf(Opponent::Invited, winForX()));
  expectNoChange();

  EXPECT_EQ(play(guest, 0, o(5)), kGameOver);
}

TEST_F(RoomTest, AMoveAfterAResignationIsRefused) {
  RoomRecord record = recordOf(Opponent::Invited);
  record.game().resigned = Seat::Second;
  open(record);
  expectNoChange();

  EXPECT_EQ(play(host, 0, x(4)), kGameOver);
}

TEST_F(RoomTest, AWatcherCannotMove) {
  open(recordOf(Opponent::SameDevice));
  expectNoChange();

  EXPECT_EQ(play(stranger, 0, x(4)), kWatcher);
}

TEST_F(RoomTest, AnOfferLapsesWithTheNextMove) {
  RoomRecord record = recordOf(Opponent::Invited, {x(4)});
  record.offer = {.kind = Offer::Kind::TakeBack, .status = Offer::Status::Open};
  open(record);

  ASSERT_EQ(play(guest, 0, o(0)), kAccepted);

  EXPECT_EQ(room->record().offer.status, Offer::Status::Lapsed);
}

TEST_F(RoomTest, AMoveAfterAJumpDropsTheLaterOnes) {
  open(recordOf(Opponent::SameDevice, winForX()));
  jumpTo(1);
  ASSERT_EQ(room->record().game().moves, winForX());

  ASSERT_EQ(play(host, 1, o(8)), kAccepted);

  EXPECT_THAT(room->record().game().moves, ElementsAre(x(0), o(8)));
}

TEST_F(RoomTest, ARecordThatIsNoGameOpensNoRoom) {
  EXPECT_CALL(store, update).Times(0);

  EXPECT_THROW(open(recordOf(Opponent::SameDevice, {x(4), o(4)})), std::runtime_error);
}

TEST_F(RoomTest, AClientThatLeftHearsNothing) {
  open(recordOf(Opponent::SameDevice));
  room->leave(client);
  EXPECT_CALL(client, onChange).Times(0);

  EXPECT_EQ(play(host, 0, x(4)), kAccepted);
}

struct VisitorsTest : RoomTest {
  NiceMock<MockRoomClient> second;
  NiceMock<MockRoomClient> third;

  void openWithAFreeSeat() { open(waitingInvitation()); }

  /// The guest is the second client.
  void openWithTheGuestsOffer() {
    RoomRecord record = recordOf(Opponent::Invited, winForX());
    record.offer = {.maker = Role::Guest, .status = Offer::Status::Open};
    open(record);
    ASSERT_EQ(room->enter(second, guest, Intent::Play), kAccepted);
  }
};

TEST_F(VisitorsTest, TheFirstWhoComesToPlayGetsTheSeatAndTheNextWatches) {
  openWithAFreeSeat();

  ASSERT_EQ(room->enter(second, guest, Intent::Play), kAccepted);
  ASSERT_EQ(room->enter(third, stranger, Intent::Play), kAccepted);

  EXPECT_EQ(room->record().roleOf(guest), Role::Guest);
  EXPECT_EQ(room->record().roleOf(stranger), Role::Watcher);
}

TEST_F(VisitorsTest, OneWhoComesToWatchLeavesTheSeatFreeAndDisturbsNobody) {
  openWithAFreeSeat();
  expectNoChange();
  EXPECT_CALL(second, onChange);

  ASSERT_EQ(room->enter(second, stranger, Intent::Watch), kAccepted);
  room->leave(second);

  EXPECT_TRUE(room->record().hasFreeSeat());
}

TEST_F(VisitorsTest, APlayersComingAndGoingIsToldButNotStored) {
  open(recordOf(Opponent::Invited));
  EXPECT_CALL(store, update).Times(0);
  EXPECT_CALL(client, onChange).Times(2);

  ASSERT_EQ(room->enter(second, guest, Intent::Watch), kAccepted);
  room->leave(second);
}

TEST_F(VisitorsTest, APlayersSecondTabIsNoNews) {
  openWithTheGuestsOffer();
  expectNoChange();

  ASSERT_EQ(room->enter(third, guest, Intent::Play), kAccepted);
  room->leave(second);
}

TEST_F(VisitorsTest, AnOfferLeavesWithItsMaker) {
  openWithTheGuestsOffer();
  EXPECT_CALL(store, update);

  room->leave(second);

  EXPECT_EQ(room->record().offer.status, Offer::Status::Lapsed);
}

TEST_F(VisitorsTest, APlayerIsSeenToLeaveEvenIfTheStoreFails) {
  openWithTheGuestsOffer();
  breakTheStore();
  EXPECT_CALL(client, onChange);

  EXPECT_THROW(room->leave(second), std::runtime_error);

  EXPECT_FALSE(room->presence().has(guest));
}

TEST_F(VisitorsTest, ACancelledInvitationIsDeletedAndItsWatchersAreTold) {
  openWithAFreeSeat();
  ASSERT_EQ(room->enter(second, stranger, Intent::Watch), kAccepted);
  EXPECT_CALL(store, remove(room->record().id));
  EXPECT_CALL(second, onCancelled);
  EXPECT_CALL(client, onCancelled).Times(0);

  EXPECT_EQ(room->cancel(second, stranger), kWatcher);
  EXPECT_EQ(room->cancel(client, host), kAccepted);
}

TEST_F(VisitorsTest, AnInvitationThatWasTakenCannotBeCancelled) {
  open(recordOf(Opponent::Invited));
  EXPECT_CALL(store, remove).Times(0);

  EXPECT_EQ(room->cancel(client, host), kPlayersFixed);
}

TEST_F(VisitorsTest, AKeyEndsWhenItsPlayerComesBack) {
  RoomRecord record = recordOf(Opponent::Invited);
  record.guest.key = {"key"};
  open(record);

  ASSERT_EQ(room->enter(second, guest, Intent::Watch), kAccepted);

  EXPECT_EQ(room->record().guest.key, SeatKey{});
}

TEST_F(VisitorsTest, AFullRoomRefusesWatchersButNotPlayers) {
  open(recordOf(Opponent::Invited));
  std::vector<NiceMock<MockRoomClient>> watchers(Room::kMaxWatchers);
  for (MockRoomClient& watcher : watchers) {
    ASSERT_EQ(room->enter(watcher, stranger, Intent::Watch), kAccepted);
  }

  EXPECT_EQ(room->enter(second, stranger, Intent::Play), kRoomFull);
  EXPECT_EQ(room->enter(third, guest, Intent::Watch), kAccepted);
}

struct ComputerTest : RoomTest {
  std::stop_token stop;
  BotRunner::OnAnswer answer;

  void expectAThought() {
    EXPECT_CALL(bots, think(BotLevel::Hard, _, _, _))
        .WillOnce(DoAll(SaveArg<2>(&stop), SaveArg<3>(&answer)));
  }
};

TEST_F(ComputerTest, ItAnswersAMove) {
  open(recordOf(Opponent::Hard));
  expectAThought();
  ASSERT_EQ(play(host, 0, x(4)), kAccepted);

  answer(o(0));

  EXPECT_THAT(room->record().game().moves, ElementsAre(x(4), o(0)));
}

TEST_F(ComputerTest, ItThinksWhenARoomOpensOnItsTurn) {
  expectAThought();

  open(recordOf(Opponent::Hard, {x(4)}));
}

TEST_F(ComputerTest, TheHostCannotMoveForIt) {
  open(recordOf(Opponent::Hard, {x(4)}));

  EXPECT_EQ(play(host, 0, o(0)), kOutOfTurn);
}

TEST_F(ComputerTest, AJumpStopsItsThought) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));

  jumpTo(0);

  EXPECT_TRUE(stop.stop_requested());
}

TEST_F(ComputerTest, ANewNameDoesNotDisturbItsThought) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));

  change([](RoomRecord& draft) { draft.host.name = "Zoë"; });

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
  jumpTo(1);
  expectAThought();

  playOnFrom(1);
}

TEST_F(ComputerTest, ItsMoveCanBeGivenAgainAfterTheStoreFailed) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));
  breakTheStore();
  EXPECT_THROW(answer(o(0)), std::runtime_error);
  EXPECT_CALL(store, update);

  ASSERT_FALSE(stop.stop_requested());
  answer(o(0));

  EXPECT_THAT(room->record().game().moves, ElementsAre(x(4), o(0)));
}

TEST_F(ComputerTest, ItsFailureIsTold) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));
  EXPECT_CALL(client, onChange);

  answer(std::nullopt);

  EXPECT_TRUE(room->hasComputerFailed());
}

TEST_F(ComputerTest, AMoveAgainstTheRulesIsAFailureToo) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));

  answer(o(4));

  EXPECT_TRUE(room->hasComputerFailed());
}

TEST_F(ComputerTest, AfterAFailureItCanBeAskedAgain) {
  expectAThought();
  open(recordOf(Opponent::Hard, {x(4)}));
  answer(std::nullopt);
  expectAThought();

  playOnFrom(1);

  EXPECT_FALSE(room->hasComputerFailed());
}

}  // namespace
}  // namespace tictactoe::online
