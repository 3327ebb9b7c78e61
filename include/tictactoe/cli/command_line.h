#pragma once

#include "tictactoe/variants/catalogue.h"

namespace tictactoe {

/// The whole `tictactoe` program, with the variants in `catalogue`. Call it from `main`, with the
/// arguments of `main`, and return its result.
///
/// It uses the standard streams and the terminal, and reports every error itself.
[[nodiscard]] int runCommandLine(int argc, const char* const* argv, const Catalogue& catalogue);

}  // namespace tictactoe
