#pragma once

#include "notation/command.h"
#include "tictactoe/core/game.h"

namespace tictactoe {

/// The move that a `Place` or a `Drop` stands for. It may be illegal.
Move moveOf(const Command& command, const Position& position);

MoveResult applyCommand(const Command& command, Game& game);

}  // namespace tictactoe
