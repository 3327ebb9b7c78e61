#pragma once

#include <string>
#include <vector>

#include "tictactoe/core/rules.h"

// A board as people write it: `XO./.X./..O`. Both functions throw `InputError`.

namespace tictactoe {

/// Its rows, top first, which must be of one length.
std::vector<std::string> rowsIn(const std::string& text);

/// `.`, `_`, `-` and a space are empty. Marks may be in either letter case.
Board boardOf(const std::vector<std::string>& rows, const Rules& rules, const Board& start);

}  // namespace tictactoe
