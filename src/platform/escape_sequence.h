#pragma once

#include <optional>
#include <string_view>

#include "platform/terminal.h"

namespace tictactoe {

/// Reads what follows `ESC [` in a sequence that the terminal's description did not list. Arrows
/// and clicks are understood. The rest means nothing, and must not pass for typed letters.
std::optional<Input> inputForSequence(std::string_view sequence);

}  // namespace tictactoe
