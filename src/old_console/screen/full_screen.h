#pragma once

#include "old_console/screen/screen_state.h"
#include "old_console/screen/thinker.h"
#include "old_console/table.h"
#include "platform/terminal.h"

namespace tictactoe::inline old {

/// The event loop: draw, wait, act. Returns on quit.
void runFullScreen(Table& table, Terminal& terminal, Thinker& thinker, ScreenState& state);

}  // namespace tictactoe::inline old
