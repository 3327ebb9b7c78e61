#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/canvas.h"
#include "tictactoe/view/game_view.h"

// How a terminal shows what a `GameView` says about each cell.

namespace tictactoe {

enum class Highlight : std::uint8_t {
  None,
  Playable,
  Closed,
  Winning,
  Scored,
  Chosen,
  Fading,
  LastMove,
  Removed,
  Note,  ///< Set by a front end that writes something of its own in the cell.
};

struct CellPicture {
  Coord coord;
  Coord numbers = coord;  ///< Its row and column as people count them.
  Mark mark = Mark::None;
  Colour colour = Colour::Plain;
  Highlight highlight = Highlight::None;
  std::string symbol{};  ///< The mark, or a sign for an empty cell.
  std::string text{};  ///< The symbol with its highlight, as in `*X*`, so that colour is optional.

  bool isClosed = false;
  std::string subBoardCaption{};  ///< On the first cell of a closed sub-board.
  Colour captionColour = Colour::Plain;
  std::string layerCaption{};  ///< On the first cell shown of a layer, if there are several.
};

struct BoardPicture {
  std::vector<CellPicture> cells;
  std::string legend;  ///< Explains the signs that `cells` use, and no others.
};

/// A large board does not fit a screen, so only the `shown` cells are described, in their order.
BoardPicture pictureOf(const GameView& view, const Geometry& geometry, int origin,
                       std::span<const Coord> shown);

/// That of its owner, if it has one.
Colour colourOf(const GameView& view, Mark mark);

}  // namespace tictactoe
