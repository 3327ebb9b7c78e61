#pragma once

#include <memory>
#include <vector>

#include "platform/runner.h"

namespace tictactoe {

/// Runs a real program, with a time limit and a cap on its output. This is no sandbox.
///
/// While the runner lives, Ctrl-C and its like make `run` clean up and throw `Interrupted`.
/// Throws `InputError` on a system where it cannot work.
std::unique_ptr<Runner> makeProcessRunner(const std::vector<std::string>& command,
                                          std::chrono::duration<double> timeout);

}  // namespace tictactoe
