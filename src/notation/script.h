#pragma once

#include <cstdint>
#include <streambuf>
#include <string>
#include <vector>

#include "notation/command.h"
#include "notation/syntax_error.h"

// The only way in to grammar/. docs/scripts.md lists the forms that it reads.

namespace tictactoe {

inline constexpr std::uint64_t kLargestScript = std::uint64_t{256} << 20;

/// Passes each command of a UTF-8 script to `sink` as it is read, so memory does not grow with the
/// script. Throws `InputError`, perhaps after some commands were passed.
void readScript(std::streambuf& text, const Dialect& dialect, const CommandSink& sink);

/// All the commands of a short script.
std::vector<Command> parseScript(const std::string& text, const Dialect& dialect);

}  // namespace tictactoe
