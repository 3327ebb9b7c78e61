#pragma once

#include <optional>
#include <span>

#include "console/board_layout.h"
#include "console/cell_picture.h"

namespace tictactoe {

/// Draws the cells that `layout` shows, with their row and column numbers, lines and captions.
void paintBoard(Canvas& canvas, const BoardLayout& layout, std::span<const CellPicture> cells,
                std::optional<Coord> cursor = std::nullopt);

}  // namespace tictactoe
