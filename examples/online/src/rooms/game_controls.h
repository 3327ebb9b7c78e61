#pragma once

#include "rooms/standing.h"

namespace tictactoe::online {

/// What one player may do to the game without asking, apart from moving.
///
/// It edits a draft of the room's record, which the caller then commits. A refusal leaves the draft
/// as it was. `game` is the one that the draft describes at first.
class GameControls {
 public:
  GameControls(RoomRecord& draft, const Game& game) : draft_(draft), game_(game) {}

  /// These four are for the host, until somebody is invited. `resume` drops the moves after a jump,
  /// so that the computer plays on.
  Answer jumpTo(Role role, int ply);
  Answer resume(Role role);
  Answer restart(Role role, GameSetup setup);
  Answer changeOpponent(Role role, Opponent opponent, Seat hostSeat);

  /// Takes back a move that has changed no cell and not ended the turn, such as the first half of a
  /// slide. That gains nothing, so the mover may do it even in an invited game.
  Answer putBack(Role role, int version);

  Answer resign(Role role);

 private:
  RoomRecord& draft_;
  const Game& game_;
};

}  // namespace tictactoe::online
