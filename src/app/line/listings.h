#pragma once

#include <string>

#include "notation/notation.h"
#include "session/analysis.h"
#include "session/scoreboard.h"
#include "tictactoe/view/game_view.h"

// The long answers of line mode.

namespace tictactoe {

std::string helpFor(const GameView& view, const Dialect& dialect);

/// The title and the rules, broken into lines.
std::string rulesFor(const GameView& view);

/// Every turn on a line of its own, the undone ones too.
std::string listOf(const Game& game, const GameLabels& labels);

std::string listOf(const Score& score, const GameView& view);

std::string listOf(const Analysis& analysis, const Notation& notation);

}  // namespace tictactoe
