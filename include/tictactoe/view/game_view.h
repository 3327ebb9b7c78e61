#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tictactoe/core/game.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

enum class Highlight : std::uint8_t {
  None,
  Playable,
  Closed,
  Winning,
  Fading,
  LastMove,
  Note,  ///< Set by a front end that writes something of its own in the cell.
};

struct CellView {
  Coord coord;
  Coord numbers = coord;  ///< Its row and column as people count them.
  Mark mark = Mark::None;
  Highlight highlight = Highlight::None;
  std::string symbol{};  ///< The mark, or a sign for an empty cell.
  std::string text{};  ///< The symbol with its highlight, as in `*X*`, so that colour is optional.

  std::optional<Mark> closedBy{};  ///< As `Look::closedBy` says.
  std::string subBoardCaption{};   ///< On the first cell of a closed sub-board.
  std::string layerCaption{};      ///< On the first cell shown of a layer, if there are several.
};

/// What there is to show of a game, as a plain value.
struct GameView {
  std::string heading;
  std::string status;
  std::vector<CellView> cells;
  std::string legend;  ///< Explains the signs that `cells` use.
};

/// A large board does not fit a screen, so only the `shown` cells are described, in their order.
GameView viewOf(const Game& game, const GameLabels& labels, std::span<const Coord> shown);

}  // namespace tictactoe
