#pragma once

#include <optional>
#include <ostream>
#include <span>

#include "cli/options.h"
#include "tictactoe/cli/command_line.h"

namespace tictactoe {

/// Options may name any of `parts`. Returns nothing after writing the help or the version to `out`.
/// Throws `InputError`.
std::optional<Options> parseOptions(std::span<const char* const> arguments, const Extensions& parts,
                                    std::ostream& out);

}  // namespace tictactoe
