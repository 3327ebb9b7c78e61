#pragma once

#include <map>
#include <optional>
#include <string>

#include "console/board_layout.h"
#include "storage/game_factory.h"

namespace tictactoe::inline old {

/// What a console adds to the board.
struct BoardOverlay {
  std::optional<Coord> cursor{};
  std::map<Cell, std::string> notes{};  ///< Up to three characters, shown on empty cells.
};

/// Draws the labelled board of any variant, from its rules and its `Look`. Every state of a cell
/// has characters of its own, so nothing depends on colour.
///
/// Returns a legend of the signs that it used.
std::string paintBoard(Canvas& canvas, const BoardLayout& layout, const PreparedGame& record,
                       const BoardOverlay& overlay = {});

Colour colourOf(Mark mark);

}  // namespace tictactoe::inline old
