#pragma once

#include <string>
#include <vector>

#include "tictactoe/core/game.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// `X 1,2`, `X 1,1 0,1` or `1,2=O`. Undone moves are in brackets.
std::string describe(const TurnSpan& turn, const Game& game, const GameLabels& labels);

}  // namespace tictactoe
