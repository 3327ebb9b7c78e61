#pragma once

// Questions about a room that need both its record and its game.

#include <tictactoe/core/game.h>

#include "rooms/refusal.h"
#include "rooms/room_record.h"

namespace tictactoe::online {

/// The game's outcome, unless somebody has resigned. `Game` knows nothing of resigning.
[[nodiscard]] Outcome outcomeOf(const RoomRecord& record, const Game& game);

/// The player's score in this room, with the game on the board if they have won it.
[[nodiscard]] int winsOf(const RoomRecord& record, const Game& game, Role player);

/// `version` is the one that the sender saw, so a late or repeated move cannot be played.
[[nodiscard]] Answer mayMove(const RoomRecord& record, const Game& game, Role role, int version);

/// The host may undo and reset without asking, until somebody is invited.
[[nodiscard]] Answer mayActAlone(const RoomRecord& record, Role role);

/// Whether this is one of the two players of an invited game.
[[nodiscard]] Answer mayActAsFriend(const RoomRecord& record, Role role);

}  // namespace tictactoe::online
