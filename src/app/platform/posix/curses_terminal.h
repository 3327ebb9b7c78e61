#pragma once

#include <memory>

#include "platform/posix/signal_queue.h"
#include "platform/terminal.h"

namespace tictactoe {

/// Takes over the terminal with ncurses. Null if there is no terminal, or `TERM` names one that
/// cannot show a full screen. `NO_COLOR` turns colour off. A signal in `interruptions` ends a wait
/// for input.
std::unique_ptr<Terminal> openCursesTerminal(const SignalQueue& interruptions);

}  // namespace tictactoe
