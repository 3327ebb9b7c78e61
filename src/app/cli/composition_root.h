#pragma once

#include <spdlog/logger.h>

#include <ostream>

#include "cli/options.h"
#include "tictactoe/cli/command_line.h"

namespace tictactoe {

/// Builds the program's objects, connects them, and runs the chosen command. Returns false if the
/// judge found a fault.
bool composeAndRun(const Options& options, const Catalogue& catalogue, const Extensions& parts,
                   spdlog::logger& logger, std::ostream& out);

}  // namespace tictactoe
