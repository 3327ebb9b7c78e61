#pragma once

#include <string>
#include <vector>

#include "tictactoe/cli/command_line.h"

namespace tictactoe {

/// The program's own bots and strategies together with `extensions`, all by lower-case names.
/// Throws `std::invalid_argument` if an extension has no factory, or a name that no option could
/// give.
Extensions allParts(const Extensions& extensions);

using Observers = std::vector<std::unique_ptr<GameObserver>>;

/// One observer for each name.
Observers makeObservers(const Extensions& parts, const std::vector<std::string>& names);

/// `human`, the built-in bots from the weakest up, and then the others.
std::vector<std::string> playerKindsIn(const Extensions& parts);

}  // namespace tictactoe
