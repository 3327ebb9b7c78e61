#pragma once

#include <string>

#include "storage/game_record.h"
#include "tictactoe/bots/solver.h"

// What both consoles say. Names in the results are already printable.

namespace tictactoe {

/// `5x5, 4 in a row`, followed by the variant's name.
std::string ruleInForce(const GameRecord& record);

/// `X to move`, `Winner: X` or `Draw`, followed by the player's name if there is one.
std::string statusLine(const GameRecord& record);

/// `X`, `X (Ann)` or `O (hard)`.
std::string playerLabel(const GameRecord& record, Seat seat);

/// Why `command` was refused, as a sentence.
std::string whyRefused(const GameRecord& record, const Command& command, MoveResult result);

/// What a new move would drop; empty if nothing.
std::string laterMovesWarning(const MoveHistory& history);

std::string_view nameOf(Verdict::Value value);

/// `win in 5`, `draw` or `unknown`.
std::string describe(const Verdict& verdict);

}  // namespace tictactoe
