#pragma once

#include <memory>

#include "platform/terminal.h"

namespace tictactoe {

/// Takes over the terminal with ncurses, and gives it back when destroyed. Null if `TERM` names a
/// terminal that cannot show a full screen. Call it before starting any thread.
std::unique_ptr<Terminal> openCursesTerminal(bool colour);

}  // namespace tictactoe
