#pragma once

#include <span>

#include "notation/command.h"
#include "storage/game_setup.h"

namespace tictactoe {

/// Against bots, an undo or a redo must go on to the start of a person's turn, or a bot would just
/// move again. Returns the one command that does so. Any other command comes back as it is.
Command skippingBots(const Command& command, std::span<const Participant> players,
                     const Game& game);

}  // namespace tictactoe
