#pragma once

#include <string>

#include "notation/notation.h"
#include "session/analysis.h"
#include "session/scoreboard.h"
#include "tictactoe/view/game_labels.h"

// The long answers of line mode.

namespace tictactoe {

std::string helpFor(const Variant& variant, const Dialect& dialect);

/// Every turn on a line of its own, the undone ones too.
std::string listOf(const Game& game, const GameLabels& labels);

std::string listOf(const Score& score, const Game& game, const GameLabels& labels);

std::string listOf(const Analysis& analysis, const Notation& notation);

}  // namespace tictactoe
