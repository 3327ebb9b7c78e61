#include "rooms/offers.h"

namespace tictactoe::online {
namespace {

bool askForTheSame(const Offer& one, const Offer& other) {
  return one.kind == other.kind && one.variant == other.variant && one.settings == other.settings;
}

}  // namespace

Answer Offers::offerRematch(Role role) {
  if (role == Role::Watcher) return kWatcher;
  if (!draft_.isInvited() || !outcomeOf(draft_, game_).isOver()) return kNoRematch;
  return make({.kind = Offer::Kind::Rematch, .maker = role});
}

Answer Offers::offerOtherGame(Role role, std::string variant, Settings settings) {
  if (const Answer refusal = mayActAsFriend(draft_, role)) return refusal;
  return make({.kind = Offer::Kind::OtherGame,
               .maker = role,
               .variant = std::move(variant),
               .settings = settings});
}

Answer Offers::askToTakeBack(Role role) {
  if (const Answer refusal = mayActAsFriend(draft_, role)) return refusal;
  if (draft_.resigned) return kGameOver;
  if (!startOfLastTurn(role)) return kNothingToTakeBack;
  return make({.kind = Offer::Kind::TakeBack, .maker = role});
}

Answer Offers::accept(Role role, int number) {
  if (const Answer refusal = mayAccept(role, number)) return refusal;
  carryOut(draft_.offer);
  return kAccepted;
}

Answer Offers::decline(Role role, int number) {
  if (role == Role::Watcher) return kWatcher;
  Offer& offer = draft_.offer;
  if (offer.status != Offer::Status::Open || offer.number != number) return kNoOffer;
  offer.status = role == offer.maker ? Offer::Status::Closed : Offer::Status::Declined;
  return kAccepted;
}

bool Offers::lapseOnLeaving(Role player) {
  if (!draft_.offer.isOpenFrom(player)) return false;
  draft_.offer.status = Offer::Status::Closed;
  return true;
}

Answer Offers::make(Offer offer) {
  const Offer& standing = draft_.offer;
  if (askForTheSame(offer, standing)) {
    if (standing.isOpenFrom(offer.maker)) return kAccepted;
    // Two take-backs differ: each is for its maker's own move.
    const bool bothWantIt =
        offer.kind != Offer::Kind::TakeBack && mayAccept(offer.maker, standing.number) == kAccepted;
    if (bothWantIt) return accept(offer.maker, standing.number);
  }
  offer.number = standing.number + 1;
  offer.status = Offer::Status::Open;
  draft_.offer = std::move(offer);
  return kAccepted;
}

Answer Offers::mayAccept(Role role, int number) const {
  if (role == Role::Watcher) return kWatcher;
  const Offer& offer = draft_.offer;
  if (!offer.isOpenFrom(otherPlayer(role)) || offer.number != number) return kNoOffer;
  // An offer outlives a restart of the server, and its maker may not have come back.
  return presence_.has(draft_.person(offer.maker).token) ? kAccepted : kMakerIsAway;
}

void Offers::carryOut(const Offer& offer) {
  switch (offer.kind) {
    case Offer::Kind::Rematch:
      startNextGame();
      break;
    case Offer::Kind::OtherGame:
      startNextGame();
      draft_.setup.variant = offer.variant;
      draft_.setup.settings = offer.settings;
      break;
    case Offer::Kind::TakeBack:
      draft_.playOnFrom(startOfLastTurn(offer.maker).value_or(draft_.cursor));
      break;
  }
}

void Offers::startNextGame() {
  if (outcomeOf(draft_, game_).isOver()) {
    draft_.host.earlierWins = winsOf(draft_, game_, Role::Host);
    draft_.guest.earlierWins = winsOf(draft_, game_, Role::Guest);
    draft_.setup.hostSeat = otherSeat(draft_.setup.hostSeat);
  }
  draft_.playOnFrom(0);
}

std::optional<int> Offers::startOfLastTurn(Role player) const {
  std::optional<int> start;
  for (const TurnSpan turn : game_.turns().all()) {
    if (turn.seat == draft_.seatOf(player) && turn.begin < draft_.cursor) start = turn.begin;
  }
  return start;
}

}  // namespace tictactoe::online
