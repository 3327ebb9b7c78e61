#pragma once

// A room as JSON, for one viewer. It has all that the page shows, so that the page needs no rule,
// and it has no token.

#include "protocol/game_json.h"
#include "rooms/room.h"

namespace tictactoe::online {

/// The words of the game's variant, and what `viewer` calls its players. Their own names stay out
/// of sentences, where two people might share one.
[[nodiscard]] GameLabels labelsOf(const RoomRecord& room, const GameSetup& setup, Role viewer,
                                  const Catalogue& catalogue);

/// The state of the game on the board.
[[nodiscard]] json::object viewOf(const Room& room, Role viewer, const Catalogue& catalogue);

/// The same for any game of the room, after `ply` of its moves.
[[nodiscard]] json::object viewOfGame(const Room& room, int number, int ply, Role viewer,
                                      const Catalogue& catalogue);

[[nodiscard]] json::object viewOfSetup(const GameSetup& setup, Opponent opponent);
[[nodiscard]] json::value seatOrNull(std::optional<Seat> seat);

[[nodiscard]] inline std::optional<Seat> winnerIn(Outcome outcome) {
  return outcome.isDecisive() ? std::optional(outcome.seat) : std::nullopt;
}

}  // namespace tictactoe::online
