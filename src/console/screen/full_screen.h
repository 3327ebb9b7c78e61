#pragma once

#include "console/screen/screen_state.h"
#include "console/screen/thinker.h"
#include "console/table.h"
#include "platform/terminal.h"

namespace tictactoe {

/// The event loop: draw, wait, act. Returns on quit.
void runFullScreen(Table& table, Terminal& terminal, Thinker& thinker, ScreenState& state);

}  // namespace tictactoe
