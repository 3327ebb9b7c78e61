#include "rooms/seats.h"

#include <utility>

namespace tictactoe::online {

Answer Seats::invite(Role role) {
  if (const Answer refusal = mayActAlone(draft_, role)) return refusal;
  BeforeInvitation before{
      .opponent = draft_.setup.opponent, .moves = draft_.moves, .cursor = draft_.cursor};
  draft_.setup.opponent = Opponent::Invited;
  draft_.playOnFrom(game_.outcome().isOver() ? 0 : draft_.cursor);
  before.versionAfter = draft_.version;
  draft_.beforeInvitation = std::move(before);
  return kAccepted;
}

Answer Seats::cancelInvitation(Role role) {
  if (const Answer refusal = mayManageTheInvitation(role)) return refusal;
  if (!draft_.awaitsGuest()) return kSeatInUse;

  const std::optional<BeforeInvitation> before = std::exchange(draft_.beforeInvitation, {});
  const bool nobodyHasMoved = before && before->versionAfter == draft_.version;
  draft_.playOnFrom(draft_.cursor);
  draft_.setup.opponent = before ? before->opponent : Opponent::SameDevice;
  if (nobodyHasMoved) {
    draft_.moves = before->moves;
    draft_.cursor = before->cursor;
  }
  draft_.host.earlierWins = 0;
  draft_.guest = {};
  return kAccepted;
}

Answer Seats::take(const Token& token) {
  if (!draft_.awaitsGuest() || token == draft_.host.token) return kNoFreeSeat;
  draft_.guest.token = token;
  if (token == draft_.formerGuest) draft_.formerGuest = {};
  return kAccepted;
}

Answer Seats::reopen(Role role) {
  if (const Answer refusal = mayManageTheInvitation(role)) return refusal;
  if (draft_.awaitsGuest()) return kAccepted;
  if (presence_.has(draft_.guest.token)) return kSeatInUse;
  draft_.formerGuest = std::exchange(draft_.guest.token, {});
  draft_.guest.name.clear();
  draft_.offer.status = Offer::Status::Closed;
  return kAccepted;
}

Answer Seats::rename(Role role, std::string name) {
  if (role == Role::Watcher) return kWatcher;
  draft_.person(role).name = std::move(name);
  return kAccepted;
}

Answer Seats::mayManageTheInvitation(Role role) const {
  if (const Answer refusal = mayActAsFriend(draft_, role)) return refusal;
  return role == Role::Host ? kAccepted : kNotHost;
}

}  // namespace tictactoe::online
