#pragma once

#include "protocol/request.h"
#include "rooms/room.h"

namespace tictactoe::online {

/// Turns a request that changes the room into a call of `GameControls`, `Seats` or `Offers` on its
/// draft. Throws `std::invalid_argument` if the request is malformed, or of an unknown type.
Answer edit(RoomRecord& draft, const Room& room, const Token& sender, const Request& request,
            const Catalogue& catalogue);

}  // namespace tictactoe::online
