#pragma once

#include <string>
#include <variant>

#include "screen/board_cursor.h"
#include "session/session_control.h"

namespace tictactoe {

/// A request for the session; or a sentence on why the key does nothing now, empty for an unknown
/// key.
using KeyMeaning = std::variant<Request, std::string>;

/// What a key that changes the game asks for. A digit also moves the cursor, or changes its mark.
KeyMeaning meaningOf(Key pressed, const SessionView& session, BoardCursor& cursor);

/// Whether the digits 1 to 9 name the cells, from the top left.
bool digitsNameCells(const SessionView& session);

}  // namespace tictactoe
