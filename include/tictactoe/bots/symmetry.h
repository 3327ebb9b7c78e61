#pragma once

#include <vector>

#include "tictactoe/core/rules.h"

namespace tictactoe {

/// A turn or reflection of the board: the image of each cell, by index.
using Symmetry = std::vector<Cell>;

/// The combinations of the reflections in `rules.searchHints()` that the geometry shares. The
/// identity is left out.
[[nodiscard]] std::vector<Symmetry> symmetriesOf(const Rules& rules);

}  // namespace tictactoe
