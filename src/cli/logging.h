#pragma once

#include <spdlog/logger.h>

#include "cli/options.h"

namespace tictactoe {

/// The program's logger: off unless the options ask for one. Throws `WriteError` if its file cannot
/// be opened. If a later write fails, the cause is left in `failure`.
spdlog::logger makeLogger(const Options& options, std::string& failure);

}  // namespace tictactoe
