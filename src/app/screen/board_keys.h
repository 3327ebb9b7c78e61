#pragma once

#include <string>
#include <variant>

#include "screen/board_cursor.h"
#include "session/session_control.h"

// The requests of those keys whose meaning depends on the game in play.

namespace tictactoe {

/// A request for the session; or a sentence on why the key does nothing now.
using KeyMeaning = std::variant<Request, std::string>;

/// Starts a paused bot, or plays at the cursor.
Request meaningOfEnter(const SessionView& session, const BoardCursor& cursor);

/// A digit names a mark, a column or a cell. It may move the cursor there.
KeyMeaning meaningOfDigit(Key pressed, const SessionView& session, BoardCursor& cursor);

KeyMeaning resize(const GameSetup& setup, int step);
KeyMeaning changeWinLength(const GameSetup& setup, int step);

/// The first bot's seat, or else the second seat, goes to the next kind of opponent.
SetPlayers nextOpponent(std::vector<Participant> players);

/// Whether a digit places the mark that it names.
bool marksAreDigits(const SessionView& session);

/// Whether the digits 1 to 9 name the cells, from the top left.
bool digitsNameCells(const SessionView& session);

/// For somebody who typed the letter of a mark, hoping to place it. Empty for any other key.
std::string adviceOnTypedMark(Key pressed, const SessionView& session);

}  // namespace tictactoe
