#include "rooms/standing.h"

namespace tictactoe::online {

Outcome outcomeOf(const RoomRecord& record, const Game& game) {
  return record.resigned ? Outcome::wonBy(otherSeat(*record.resigned)) : game.outcome();
}

int winsOf(const RoomRecord& record, const Game& game, Role player) {
  if (!record.isInvited()) return 0;
  const bool hasWon = outcomeOf(record, game).favours(record.seatOf(player));
  return record.person(player).earlierWins + (hasWon ? 1 : 0);
}

Answer mayMove(const RoomRecord& record, const Game& game, Role role, int version) {
  if (role == Role::Watcher) return kWatcher;
  if (version != record.version) return kStale;
  if (outcomeOf(record, game).isOver()) return kGameOver;
  return role == record.roleAt(game.toMove()) ? kAccepted : kOutOfTurn;
}

Answer mayActAlone(const RoomRecord& record, Role role) {
  if (role == Role::Watcher) return kWatcher;
  return record.isInvited() ? kNeedsBoth : kAccepted;
}

Answer mayActAsFriend(const RoomRecord& record, Role role) {
  if (role == Role::Watcher) return kWatcher;
  return record.isInvited() ? kAccepted : kNoFriend;
}

}  // namespace tictactoe::online
