#include "rooms/seats.h"

#include "draft_fixture.h"

namespace tictactoe::online {
namespace {

struct SeatsTest : DraftFixture {
  Seats seats{draft, presence};
  const SeatKey key{"key"};

  void giveTheGuestsSeatAKey() {
    presence.remove(guestsTab);
    ASSERT_EQ(seats.setOthersKey(Role::Host, key), kAccepted);
  }
};

TEST_F(SeatsTest, TheFirstToAskGetsTheFreeSeat) {
  draft = waitingInvitation();

  EXPECT_EQ(seats.takeFreeSeat(host), kNoFreeSeat);
  EXPECT_EQ(seats.takeFreeSeat(guest), kAccepted);
  EXPECT_EQ(seats.takeFreeSeat(stranger), kNoFreeSeat);
  EXPECT_EQ(draft.roleOf(guest), Role::Guest);
}

TEST_F(SeatsTest, WithoutAnInvitationNoSeatIsFree) {
  draft = recordOf(Opponent::Easy);

  EXPECT_EQ(seats.takeFreeSeat(guest), kNoFreeSeat);
}

TEST_F(SeatsTest, OnlyAPlayerWhoseFriendIsAwayGetsAKey) {
  EXPECT_EQ(seats.setOthersKey(Role::Host, key), kSeatInUse);
  EXPECT_EQ(seats.setOthersKey(Role::Watcher, key), kWatcher);

  draft = waitingInvitation();
  EXPECT_EQ(seats.setOthersKey(Role::Host, key), kNoFriend);
}

TEST_F(SeatsTest, AKeyFreesNothing) {
  giveTheGuestsSeatAKey();

  EXPECT_EQ(seats.takeFreeSeat(stranger), kNoFreeSeat);
  EXPECT_EQ(draft.roleOf(guest), Role::Guest);
}

TEST_F(SeatsTest, AKeyMovesTheSeatWithItsNameAndScoreAndOnlyOnce) {
  draft = recordOf(Opponent::Invited, winForX());
  draft.guest.name = "Phone";
  giveTheGuestsSeatAKey();

  EXPECT_EQ(seats.takeWithKey(stranger, key), kAccepted);

  EXPECT_EQ(draft.guest, (Person{.token = stranger, .name = "Phone"}));
  EXPECT_EQ(winsOf(Role::Host), 1);
  EXPECT_EQ(seats.takeWithKey(guest, key), kWrongKey);
}

TEST_F(SeatsTest, TheHostsSeatMovesInTheSameWay) {
  presence.remove(hostsTab);
  ASSERT_EQ(seats.setOthersKey(Role::Guest, key), kAccepted);

  EXPECT_EQ(seats.takeWithKey(stranger, key), kAccepted);

  EXPECT_EQ(draft.roleOf(stranger), Role::Host);
}

TEST_F(SeatsTest, TheOtherPlayerCannotUseTheKey) {
  giveTheGuestsSeatAKey();

  EXPECT_EQ(seats.takeWithKey(host, key), kWrongKey);
}

TEST_F(SeatsTest, NeitherAReplacedKeyNorAnEmptyOneWorks) {
  giveTheGuestsSeatAKey();
  ASSERT_EQ(seats.setOthersKey(Role::Host, {"another key"}), kAccepted);

  EXPECT_EQ(seats.takeWithKey(stranger, key), kWrongKey);
  EXPECT_EQ(seats.takeWithKey(stranger, {}), kWrongKey);
}

TEST_F(SeatsTest, ANewNameDoesNotMakeTheOthersMoveStale) {
  EXPECT_EQ(seats.rename(Role::Guest, "Phone"), kAccepted);

  EXPECT_EQ(draft.guest.name, "Phone");
  EXPECT_EQ(draft.version, 0);
  EXPECT_EQ(seats.rename(Role::Watcher, "Nobody"), kWatcher);
}

}  // namespace
}  // namespace tictactoe::online
