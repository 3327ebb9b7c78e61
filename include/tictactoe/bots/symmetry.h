#pragma once

#include <vector>

#include "tictactoe/core/rules.h"

namespace tictactoe {

/// A rotation or reflection of the board: for each cell, by index, the cell that it moves to.
using Symmetry = std::vector<Cell>;

/// The combinations of the reflections in `rules.searchHints()` that the geometry and the set-up
/// marks share. The identity is left out.
[[nodiscard]] std::vector<Symmetry> symmetriesOf(const Rules& rules);

}  // namespace tictactoe
