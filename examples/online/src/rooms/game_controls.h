#pragma once

#include <span>

#include "rooms/replay.h"

namespace tictactoe::online {

/// What one player may do without asking.
///
/// It edits a draft of the room's record, in `Room::change`. `game` is the one that was on the
/// board at first.
class GameControls {
 public:
  GameControls(RoomRecord& draft, const Game& game) : draft_(draft), game_(game) {}

  /// `version` is the one that the sender saw, so a late or repeated move cannot be played. After a
  /// jump it drops the later moves.
  Answer play(Role role, int version, Move move);

  /// Takes back a move that has changed no cell and not ended the turn, such as the first half of a
  /// slide. That gains nothing, so the mover may do it even against a friend.
  Answer putBack(Role role, int version);

  Answer resign(Role role);

  // The rest is for a host who has no friend to ask.

  /// Drops the host's last turn, and any reply to it.
  Answer takeBack(Role role);

  Answer jumpTo(Role role, int ply);

  /// Drops the moves after a jump, so that the computer plays on.
  Answer resume(Role role);

  /// Adds a game. The opponent can change only until the players are fixed.
  Answer restart(Role role, Opponent opponent, GameSetup setup);

  /// Brings an unfinished game back. `summaries` has one for each game.
  Answer openGame(Role role, int number, std::span<const GameSummary> summaries);

 private:
  Answer mayMove(Role role, int version) const;
  Answer mayActAlone(Role role) const;

  RoomRecord& draft_;
  const Game& game_;
};

}  // namespace tictactoe::online
