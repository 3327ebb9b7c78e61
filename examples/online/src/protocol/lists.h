#pragma once

// The replies to `list-games` and `list-rooms`.

#include <spdlog/logger.h>

#include "protocol/game_json.h"
#include "rooms/room.h"

namespace tictactoe::online {

/// The games that have been played in the room. A watcher has played none.
[[nodiscard]] json::array listOfGames(const Room& room, Role viewer);

/// One page of `rooms`, and as `next` the bookmark for the page after it. It opens none of them, so
/// no computer starts to think. A damaged room is logged, and left out.
[[nodiscard]] json::object pageOfRooms(RoomFilter filter, const RoomStore& store,
                                       const Catalogue& catalogue, spdlog::logger& log);

}  // namespace tictactoe::online
