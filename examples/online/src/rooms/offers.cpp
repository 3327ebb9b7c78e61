#include "rooms/offers.h"

namespace tictactoe::online {
namespace {

bool askForTheSame(const Offer& one, const Offer& other) {
  return one.kind == other.kind && one.variant == other.variant && one.settings == other.settings &&
         one.hostSeat == other.hostSeat;
}

}  // namespace

Answer Offers::offerRematch(Role role) {
  if (role == Role::Watcher) return kWatcher;
  if (!draft_.isInvited() || !outcomeOf(draft_.game(), game_).isOver()) return kNoRematch;
  return make({.kind = Offer::Kind::Rematch, .maker = role});
}

Answer Offers::offerOtherGame(Role role, std::string variant, Settings settings,
                              std::optional<Seat> hostSeat) {
  if (role == Role::Watcher) return kWatcher;
  if (!draft_.hasFriend()) return kNoFriend;
  return make({.kind = Offer::Kind::OtherGame,
               .maker = role,
               .variant = std::move(variant),
               .settings = std::move(settings),
               .hostSeat = hostSeat});
}

Answer Offers::askToTakeBack(Role role) {
  if (role == Role::Watcher) return kWatcher;
  if (draft_.game().resigned) return kGameOver;
  if (!startOfLastTurn(role, draft_, game_)) return kNothingToTakeBack;
  return make({.kind = Offer::Kind::TakeBack, .maker = role});
}

Answer Offers::accept(Role role, int number) {
  if (const Answer answer = mayAccept(role, number); answer.isRefusal()) {
    return answer;
  }
  draft_.offer.status = Offer::Status::Closed;
  return carryOut(draft_.offer);
}

Answer Offers::decline(Role role, int number) {
  if (role == Role::Watcher) return kWatcher;
  Offer& offer = draft_.offer;
  if (offer.status != Offer::Status::Open || offer.number != number) return kNoOffer;
  offer.status = role == offer.maker ? Offer::Status::Withdrawn : Offer::Status::Declined;
  return kAccepted;
}

Answer Offers::lapseOnLeaving(Role player) {
  if (!draft_.offer.isOpenFrom(player)) return kNoOffer;
  draft_.offer.status = Offer::Status::Lapsed;
  return kAccepted;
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
  offer.isReplacement = standing.status == Offer::Status::Open;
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

Answer Offers::carryOut(const Offer& offer) {
  if (offer.kind == Offer::Kind::TakeBack) {
    draft_.playOnFrom(startOfLastTurn(offer.maker, draft_, game_).value_or(draft_.game().cursor));
    return kAccepted;
  }
  GameSetup next = draft_.game().setup;
  if (outcomeOf(draft_.game(), game_).isOver()) next.hostSeat = otherSeat(next.hostSeat);
  if (offer.kind == Offer::Kind::OtherGame) {
    next = {offer.variant, offer.settings, offer.hostSeat.value_or(next.hostSeat)};
  }
  return draft_.addGame(std::move(next));
}

}  // namespace tictactoe::online
