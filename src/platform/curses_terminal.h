#pragma once

#include <memory>

#include "platform/terminal.h"

namespace tictactoe {

/// Takes over the terminal with ncurses. Null if there is no terminal, or `TERM` names one that
/// cannot show a full screen. `NO_COLOR` turns colour off. Call it before starting any thread.
std::unique_ptr<Terminal> openCursesTerminal();

}  // namespace tictactoe
