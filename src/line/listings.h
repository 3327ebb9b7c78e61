#pragma once

#include <string>

#include "notation/notation.h"
#include "tictactoe/view/game_labels.h"

// The two long answers of line mode.

namespace tictactoe {

std::string helpFor(const Variant& variant, const Dialect& dialect);

/// Every turn on a line of its own, the undone ones too.
std::string listOf(const Game& game, const GameLabels& labels);

}  // namespace tictactoe
