#pragma once

// What a room's games add up to. `summaries` has one for each game.

#include <array>
#include <optional>
#include <span>

#include "rooms/replay.h"

namespace tictactoe::online {

struct Score {
  std::array<int, 2> wins{};  ///< By seat.
  int draws = 0;

  friend bool operator==(const Score&, const Score&) = default;
};

/// The results at the ends of the games, by the seats that the players have in `shown`. At one
/// device, each seat is a player.
[[nodiscard]] Score scoreOf(const RoomRecord& room, std::span<const GameSummary> summaries,
                            const GameSetup& shown);

/// Of the games in which the host has moved, the last to leave the board, unless it is finished.
[[nodiscard]] std::optional<int> gameToBringBack(const RoomRecord& room,
                                                 std::span<const GameSummary> summaries);

}  // namespace tictactoe::online
