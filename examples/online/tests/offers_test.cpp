#include "rooms/offers.h"

#include "draft_fixture.h"

namespace tictactoe::online {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct OffersTest : DraftFixture {
  const Settings sixBySeven{.rows = 6, .cols = 7, .winLength = 4};

  OffersTest() { draft = recordOf(Opponent::Invited, winForX()); }

  Offers offers() { return {draft, game(), presence}; }
  Answer acceptAs(Role role) { return offers().accept(role, draft.offer.number); }
};

TEST_F(OffersTest, ARematchSwapsTheSeatsAndKeepsTheScoreWithThePeople) {
  ASSERT_EQ(offers().offerRematch(Role::Guest), kAccepted);

  ASSERT_EQ(acceptAs(Role::Host), kAccepted);

  EXPECT_THAT(draft.game().moves, IsEmpty());
  EXPECT_EQ(draft.game().setup.hostSeat, Seat::Second);
  EXPECT_EQ(winsOf(Role::Host), 1);
  EXPECT_EQ(winsOf(Role::Guest), 0);
}

TEST_F(OffersTest, TwoOffersOfARematchAreAnAgreement) {
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);
  ASSERT_EQ(offers().offerRematch(Role::Guest), kAccepted);

  EXPECT_THAT(draft.game().moves, IsEmpty());
  EXPECT_EQ(draft.offer.status, Offer::Status::Closed);
}

TEST_F(OffersTest, NobodyAgreesWithTheirOwnOffer) {
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);

  EXPECT_EQ(offers().offerRematch(Role::Host), kAccepted);
  EXPECT_EQ(acceptAs(Role::Host), kNoOffer);
  EXPECT_EQ(draft.game().moves, winForX());
}

TEST_F(OffersTest, ARematchWaitsForTheEndOfTheGame) {
  draft = recordOf(Opponent::Invited, {x(4)});

  EXPECT_EQ(offers().offerRematch(Role::Host), kNoRematch);
}

TEST_F(OffersTest, AResignationCountsAndEndsWithItsGame) {
  draft = recordOf(Opponent::Invited, {x(4)});
  draft.game().resigned = Seat::First;
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);

  ASSERT_EQ(acceptAs(Role::Guest), kAccepted);

  EXPECT_EQ(draft.game().resigned, std::nullopt);
  EXPECT_EQ(winsOf(Role::Guest), 1);
}

TEST_F(OffersTest, AWithdrawnOfferCannotBeAccepted) {
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);

  ASSERT_EQ(offers().decline(Role::Host, draft.offer.number), kAccepted);

  EXPECT_EQ(draft.offer.status, Offer::Status::Withdrawn);
  EXPECT_EQ(acceptAs(Role::Guest), kNoOffer);
}

TEST_F(OffersTest, ADeclinedOfferSaysSoAndCannotBeAccepted) {
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);

  ASSERT_EQ(offers().decline(Role::Guest, draft.offer.number), kAccepted);

  EXPECT_EQ(draft.offer.status, Offer::Status::Declined);
  EXPECT_EQ(acceptAs(Role::Guest), kNoOffer);
}

TEST_F(OffersTest, AnOfferLapsesOnlyWhenItsMakerLeaves) {
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);

  EXPECT_EQ(offers().lapseOnLeaving(Role::Guest), kNoOffer);
  EXPECT_EQ(offers().lapseOnLeaving(Role::Host), kAccepted);
  EXPECT_EQ(acceptAs(Role::Guest), kNoOffer);
}

TEST_F(OffersTest, AStoredOfferWaitsForItsMakerToComeBack) {
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);
  presence.remove(hostsTab);

  EXPECT_EQ(acceptAs(Role::Guest), kMakerIsAway);

  presence.add(hostsTab, host);
  EXPECT_EQ(acceptAs(Role::Guest), kAccepted);
}

TEST_F(OffersTest, AnAnswerCannotReachALaterOffer) {
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);
  const int rematch = draft.offer.number;
  ASSERT_EQ(offers().askToTakeBack(Role::Host), kAccepted);

  EXPECT_EQ(offers().accept(Role::Guest, rematch), kNoOffer);
  EXPECT_EQ(offers().decline(Role::Guest, rematch), kNoOffer);
}

TEST_F(OffersTest, AnotherGameKeepsTheScore) {
  ASSERT_EQ(offers().offerOtherGame(Role::Guest, "gravity", sixBySeven, {}), kAccepted);
  EXPECT_EQ(draft.game().setup.variant, "classic");

  ASSERT_EQ(acceptAs(Role::Host), kAccepted);

  EXPECT_EQ(draft.game().setup, (GameSetup{"gravity", sixBySeven, Seat::Second}));
  EXPECT_EQ(winsOf(Role::Host), 1);
}

TEST_F(OffersTest, AnOfferMaySayWhoStarts) {
  ASSERT_EQ(offers().offerOtherGame(Role::Guest, "gravity", sixBySeven, Seat::First), kAccepted);

  ASSERT_EQ(acceptAs(Role::Host), kAccepted);

  EXPECT_EQ(draft.game().setup.hostSeat, Seat::First);
}

TEST_F(OffersTest, AnUnfinishedGameThatBothLeaveCountsForNobody) {
  draft = recordOf(Opponent::Invited, {x(4)});
  ASSERT_EQ(offers().offerOtherGame(Role::Guest, "gravity", sixBySeven, {}), kAccepted);

  ASSERT_EQ(acceptAs(Role::Host), kAccepted);

  EXPECT_EQ(winsOf(Role::Host) + winsOf(Role::Guest), 0);
  EXPECT_EQ(draft.game().setup.hostSeat, Seat::First);
}

TEST_F(OffersTest, ARematchDoesNotAcceptAnOfferOfAnotherGame) {
  ASSERT_EQ(offers().offerOtherGame(Role::Guest, "gravity", sixBySeven, {}), kAccepted);

  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);

  EXPECT_TRUE(draft.offer.isOpenFrom(Role::Host));
  EXPECT_TRUE(draft.offer.isReplacement);
  EXPECT_EQ(draft.game().moves, winForX());
}

TEST_F(OffersTest, ATakeBackGoesToTheStartOfTheAskersLastTurn) {
  draft = recordOf(Opponent::Invited, {x(0), o(3), x(1), o(4)});
  ASSERT_EQ(offers().askToTakeBack(Role::Host), kAccepted);

  ASSERT_EQ(acceptAs(Role::Guest), kAccepted);

  EXPECT_THAT(draft.game().moves, ElementsAre(x(0), o(3)));
}

TEST_F(OffersTest, ATakeBackUndoesBothHalvesOfASlide) {
  draft = morrisAfter({x(6), x(7)});
  ASSERT_EQ(offers().askToTakeBack(Role::Host), kAccepted);

  ASSERT_EQ(acceptAs(Role::Guest), kAccepted);

  EXPECT_EQ(draft.game().moves, morrisAfter({}).game().moves);
}

TEST_F(OffersTest, AWinThatIsTakenBackLeavesTheScore) {
  ASSERT_EQ(offers().askToTakeBack(Role::Guest), kAccepted);

  ASSERT_EQ(acceptAs(Role::Host), kAccepted);

  EXPECT_EQ(winsOf(Role::Host), 0);
}

TEST_F(OffersTest, TwoWishesToTakeBackAreNoAgreement) {
  ASSERT_EQ(offers().askToTakeBack(Role::Host), kAccepted);
  ASSERT_EQ(offers().askToTakeBack(Role::Guest), kAccepted);

  EXPECT_EQ(draft.game().moves, winForX());
}

TEST_F(OffersTest, APlayerWhoHasNotMovedHasNothingToTakeBack) {
  draft = recordOf(Opponent::Invited, {x(4)});

  EXPECT_EQ(offers().askToTakeBack(Role::Guest), kNothingToTakeBack);
}

TEST_F(OffersTest, AWatcherHasNoSay) {
  ASSERT_EQ(offers().offerRematch(Role::Host), kAccepted);

  EXPECT_EQ(acceptAs(Role::Watcher), kWatcher);
  EXPECT_EQ(offers().decline(Role::Watcher, draft.offer.number), kWatcher);
  EXPECT_EQ(offers().offerRematch(Role::Watcher), kWatcher);
  EXPECT_EQ(offers().askToTakeBack(Role::Watcher), kWatcher);
  EXPECT_EQ(offers().offerOtherGame(Role::Watcher, "gravity", sixBySeven, {}), kWatcher);
}

}  // namespace
}  // namespace tictactoe::online
