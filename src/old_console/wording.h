#pragma once

#include <string>

#include "notation/notation.h"
#include "storage/game_factory.h"
#include "text/errors.h"
#include "tictactoe/bots/solver.h"

// What both consoles say. Names in the results are already printable.

namespace tictactoe::inline old {

inline Notation notationOf(const PreparedGame& prepared) {
  return {prepared.game.rules(), prepared.setup.variant.look};
}

inline BoardSize parseBoardSize(const std::string& text) {
  const auto size = boardSizeIn(text);
  if (!size) throw InputError("it is no size; write N or ROWSxCOLS");
  return *size;
}

/// `5x5, 4 in a row`, followed by the variant's name.
std::string ruleInForce(const PreparedGame& record);

/// `X to move`, `Winner: X` or `Draw`, followed by the player's name if there is one.
std::string statusLine(const PreparedGame& record);

/// `X`, `X (Ann)` or `O (hard)`.
std::string playerLabel(const PreparedGame& record, Seat seat);

/// Why `command` was refused, as a sentence.
std::string whyRefused(const PreparedGame& record, const Command& command, MoveResult result);

/// What a new move would drop; empty if nothing.
std::string laterMovesWarning(const MoveHistory& history);

std::string_view nameOf(Verdict::Value value);

/// `win in 5`, `draw` or `unknown`.
std::string describe(const Verdict& verdict);

}  // namespace tictactoe::inline old
