#pragma once

#include <string>
#include <vector>

#include "tictactoe/variants/variant.h"

// A board as people write it: `XO./.X./..O`. Both functions throw `InputError`.

namespace tictactoe {

/// Its rows, top first, which must be of one length. A space is an empty cell, unless every row has
/// one between each two cells, as in `X O ./. X ./. . O`. Then the reading that gives a square or
/// the `usual` size is taken.
std::vector<std::string> rowsIn(const std::string& text, BoardSize usual);

/// `.`, `_`, `-` and a space are empty. Marks may be in either letter case.
Board boardOf(const std::vector<std::string>& rows, const Rules& rules, const Board& start);

}  // namespace tictactoe
