#include "rooms/seats.h"

#include "draft_fixture.h"

namespace tictactoe::online {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct SeatsTest : DraftFixture {
  Seats seats() { return {draft, game(), presence}; }
};

TEST_F(SeatsTest, AnInvitationKeepsThePositionOnTheBoard) {
  draft = recordOf(Opponent::SameDevice, winForX());
  draft.cursor = 2;

  ASSERT_EQ(seats().invite(Role::Host), kAccepted);

  EXPECT_TRUE(draft.awaitsGuest());
  EXPECT_THAT(draft.moves, ElementsAre(x(0), o(3)));
}

TEST_F(SeatsTest, AnInvitationClearsAFinishedGame) {
  draft = recordOf(Opponent::SameDevice, winForX());

  ASSERT_EQ(seats().invite(Role::Host), kAccepted);

  EXPECT_THAT(draft.moves, IsEmpty());
}

TEST_F(SeatsTest, ACancelledInvitationLeavesTheGameAsItWas) {
  for (const int cursor : {2, 5}) {
    RoomRecord before = recordOf(Opponent::Hard, winForX());
    before.cursor = cursor;
    draft = before;
    ASSERT_EQ(seats().invite(Role::Host), kAccepted);

    ASSERT_EQ(seats().cancelInvitation(Role::Host), kAccepted);

    before.version = 2;
    EXPECT_EQ(draft, before);
  }
}

TEST_F(SeatsTest, ACancelledInvitationKeepsAMoveThatWasMadeSince) {
  draft = recordOf(Opponent::Hard);
  ASSERT_EQ(seats().invite(Role::Host), kAccepted);
  draft.moves = {x(4)};
  draft.cursor = 1;
  draft.nextVersion();

  ASSERT_EQ(seats().cancelInvitation(Role::Host), kAccepted);

  EXPECT_THAT(draft.moves, ElementsAre(x(4)));
  EXPECT_EQ(draft.setup.opponent, Opponent::Hard);
}

TEST_F(SeatsTest, AnInvitationThatRemembersNoOpponentEndsOnOneDevice) {
  draft.guest = {};

  ASSERT_EQ(seats().cancelInvitation(Role::Host), kAccepted);

  EXPECT_EQ(draft.setup.opponent, Opponent::SameDevice);
}

TEST_F(SeatsTest, AnAcceptedInvitationCannotBeCancelled) {
  EXPECT_EQ(seats().cancelInvitation(Role::Host), kSeatInUse);
}

TEST_F(SeatsTest, TheFirstToAskGetsTheSeat) {
  draft.guest = {};

  EXPECT_EQ(seats().take(guest), kAccepted);
  EXPECT_EQ(seats().take(stranger), kNoFreeSeat);
  EXPECT_EQ(draft.roleOf(guest), Role::Guest);
}

TEST_F(SeatsTest, TheHostCannotTakeBothSeats) {
  draft.guest = {};

  EXPECT_EQ(seats().take(host), kNoFreeSeat);
}

TEST_F(SeatsTest, WithoutAnInvitationNoSeatIsFree) {
  draft = recordOf(Opponent::Easy);

  EXPECT_EQ(seats().take(stranger), kNoFreeSeat);
}

TEST_F(SeatsTest, AGuestWhoIsHereKeepsTheSeat) {
  EXPECT_EQ(seats().reopen(Role::Host), kSeatInUse);
  EXPECT_EQ(draft.roleOf(guest), Role::Guest);
}

TEST_F(SeatsTest, AnAbsentGuestsSeatGoesOnWithItsGameAndScore) {
  draft = recordOf(Opponent::Invited, {x(4)});
  draft.guest = {.token = guest, .name = "First browser", .earlierWins = 2};
  presence.remove(guestsTab);

  ASSERT_EQ(seats().reopen(Role::Host), kAccepted);
  ASSERT_EQ(seats().take(stranger), kAccepted);

  EXPECT_EQ(draft.guest, (Person{.token = stranger, .earlierWins = 2}));
  EXPECT_EQ(draft.formerGuest, guest);
  EXPECT_THAT(draft.moves, ElementsAre(x(4)));
}

TEST_F(SeatsTest, AFormerGuestCanTakeTheSeatAgainWhileItIsFree) {
  presence.remove(guestsTab);
  ASSERT_EQ(seats().reopen(Role::Host), kAccepted);

  ASSERT_EQ(seats().take(guest), kAccepted);

  EXPECT_EQ(draft.formerGuest, Token{});
}

TEST_F(SeatsTest, OnlyTheHostManagesTheInvitation) {
  presence.remove(hostsTab);

  EXPECT_EQ(seats().reopen(Role::Guest), kNotHost);
  EXPECT_EQ(seats().cancelInvitation(Role::Guest), kNotHost);
  EXPECT_EQ(seats().invite(Role::Guest), kNeedsBoth);
}

TEST_F(SeatsTest, AWatcherCanOnlyAskForTheSeat) {
  presence.remove(guestsTab);

  EXPECT_EQ(seats().invite(Role::Watcher), kWatcher);
  EXPECT_EQ(seats().cancelInvitation(Role::Watcher), kWatcher);
  EXPECT_EQ(seats().reopen(Role::Watcher), kWatcher);
  EXPECT_EQ(seats().rename(Role::Watcher, "name"), kWatcher);
}

TEST_F(SeatsTest, ANewNameDoesNotMakeTheOthersMoveStale) {
  ASSERT_EQ(seats().rename(Role::Guest, "Zoë"), kAccepted);

  EXPECT_EQ(draft.guest.name, "Zoë");
  EXPECT_EQ(draft.version, 0);
}

}  // namespace
}  // namespace tictactoe::online
