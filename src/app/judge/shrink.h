#pragma once

#include <functional>
#include <vector>

#include "notation/command.h"

namespace tictactoe {

using StillFails = std::function<bool(const std::vector<Command>&)>;

/// Removes commands for as long as the rest `stillFails` and `mayGoOn` allows another try.
std::vector<Command> shrink(std::vector<Command> commands, const StillFails& stillFails,
                            const std::function<bool()>& mayGoOn);

}  // namespace tictactoe
