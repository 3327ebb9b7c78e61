#include "rooms/game_controls.h"

namespace tictactoe::online {

Answer GameControls::play(Role role, int version, Move move) {
  if (const Answer answer = mayMove(role, version); answer.isRefusal()) return answer;
  const MoveResult result = game_.position().check(move);
  if (result == MoveResult::Occupied) return kOccupied;
  if (result != MoveResult::Accepted) return kNotAllowed;

  draft_.playOnFrom(draft_.game().cursor);
  draft_.game().moves.push_back(move);
  ++draft_.game().cursor;
  draft_.hasHadAMove = true;
  return kAccepted;
}

Answer GameControls::putBack(Role role, int version) {
  if (const Answer answer = mayMove(role, version); answer.isRefusal()) return answer;
  const int cursor = draft_.game().cursor;
  const int turnsBegun = game_.turns().begunAt(cursor);
  const bool isMidTurn =
      turnsBegun > 0 && game_.turns().all()[turnsBegun - 1].seat == game_.toMove();
  if (!isMidTurn || !game_.position().changesOfLast(1).empty()) return kNothingChosen;
  draft_.playOnFrom(cursor - 1);
  return kAccepted;
}

Answer GameControls::resign(Role role) {
  if (role == Role::Watcher) return kWatcher;
  if (!draft_.hasFriend()) return kNoFriend;
  if (outcomeOf(draft_.game(), game_).isOver()) return kGameOver;
  draft_.nextVersion();
  draft_.game().resigned = draft_.game().setup.seatOf(role);
  return kAccepted;
}

Answer GameControls::takeBack(Role role) {
  if (role == Role::Watcher) return kWatcher;
  const std::optional<int> start = startOfLastTurn(role, draft_, game_);
  if (!start) return kNothingToTakeBack;
  draft_.playOnFrom(*start);
  return kAccepted;
}

Answer GameControls::jumpTo(Role role, int ply) {
  if (const Answer answer = mayActAlone(role); answer.isRefusal()) return answer;
  if (ply < 0 || ply > std::ssize(draft_.game().moves)) return kNoSuchMove;
  draft_.nextVersion();
  draft_.game().cursor = ply;
  return kAccepted;
}

Answer GameControls::resume(Role role) {
  if (role == Role::Host && draft_.hasFreeSeat()) return kNoFriend;
  if (const Answer answer = mayActAlone(role); answer.isRefusal()) return answer;
  draft_.playOnFrom(draft_.game().cursor);
  return kAccepted;
}

Answer GameControls::restart(Role role, Opponent opponent, GameSetup setup) {
  if (role == Role::Watcher) return kWatcher;
  if (opponent != draft_.opponent && draft_.hasFixedPlayers()) return kPlayersFixed;
  if (draft_.hasFriend()) return kNeedsBoth;
  draft_.opponent = opponent;
  return draft_.addGame(std::move(setup));
}

Answer GameControls::openGame(Role role, int number, std::span<const GameSummary> summaries) {
  if (const Answer answer = mayActAlone(role); answer.isRefusal()) return answer;
  if (!draft_.hasGame(number)) return kNoSuchGame;
  if (number != draft_.gameNumber && summaries[number - 1].result.isOver()) return kGameOver;
  draft_.putOnBoard(number);
  return kAccepted;
}

Answer GameControls::mayMove(Role role, int version) const {
  if (role == Role::Watcher) return kWatcher;
  if (draft_.hasFreeSeat()) return kNoFriend;
  if (version != draft_.version) return kStale;
  if (outcomeOf(draft_.game(), game_).isOver()) return kGameOver;
  return role == draft_.roleAt(game_.toMove(), draft_.game().setup) ? kAccepted : kOutOfTurn;
}

Answer GameControls::mayActAlone(Role role) const {
  if (role == Role::Watcher) return kWatcher;
  return draft_.isInvited() ? kNeedsBoth : kAccepted;
}

}  // namespace tictactoe::online
