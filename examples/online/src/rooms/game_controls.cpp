#include "rooms/game_controls.h"

namespace tictactoe::online {

Answer GameControls::jumpTo(Role role, int ply) {
  if (const Answer refusal = mayActAlone(draft_, role)) return refusal;
  if (ply < 0 || ply > std::ssize(draft_.moves)) return kNoSuchMove;
  draft_.nextVersion();
  draft_.cursor = ply;
  return kAccepted;
}

Answer GameControls::resume(Role role) {
  if (const Answer refusal = mayActAlone(draft_, role)) return refusal;
  draft_.playOnFrom(draft_.cursor);
  return kAccepted;
}

Answer GameControls::restart(Role role, GameSetup setup) {
  if (const Answer refusal = mayActAlone(draft_, role)) return refusal;
  draft_.setup = std::move(setup);
  draft_.playOnFrom(0);
  return kAccepted;
}

Answer GameControls::changeOpponent(Role role, Opponent opponent, Seat hostSeat) {
  if (const Answer refusal = mayActAlone(draft_, role)) return refusal;
  draft_.nextVersion();
  draft_.setup.opponent = opponent;
  draft_.setup.hostSeat = hostSeat;
  return kAccepted;
}

Answer GameControls::putBack(Role role, int version) {
  if (const Answer refusal = mayMove(draft_, game_, role, version)) return refusal;
  const int turnsBegun = game_.turns().begunAt(draft_.cursor);
  const bool isMidTurn =
      turnsBegun > 0 && game_.turns().all()[turnsBegun - 1].seat == game_.toMove();
  if (!isMidTurn || !game_.position().changesOfLast(1).empty()) return kNothingChosen;
  draft_.playOnFrom(draft_.cursor - 1);
  return kAccepted;
}

Answer GameControls::resign(Role role) {
  if (const Answer refusal = mayActAsFriend(draft_, role)) return refusal;
  if (outcomeOf(draft_, game_).isOver()) return kGameOver;
  if (draft_.awaitsGuest()) return kNoFriend;
  draft_.nextVersion();
  draft_.resigned = draft_.seatOf(role);
  return kAccepted;
}

}  // namespace tictactoe::online
