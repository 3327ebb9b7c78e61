#include "tictactoe/console/board_view.h"

#include <ostream>

#include "console/board_painter.h"
#include "notation/notation.h"
#include "view/wording.h"

namespace tictactoe {

void BoardView::draw(const Game& game) const {
  const Geometry& geometry = game.rules().geometry();
  const std::optional<Move> last = game.history().lastMove();
  const Extent room = geometry.shape().cols <= 19 ? Extent{79, 60} : Extent{160, 52};
  const BoardLayout layout(geometry.shape(), labels_.look.subBoardSide,
                           {.corner = {}, .extent = room, .largeCells = false, .centred = false},
                           last ? geometry.coordOf(last->cell) : Coord{});
  const GameView view = viewOf(game, labels_, layout.visibleCells());

  Canvas board(room, /*unicode=*/false);
  paintBoard(board, layout, view.cells);
  Canvas legend({room.width, 1}, /*unicode=*/false);
  legend.write({}, view.legend);

  out_ << '\n' << view.heading << '\n' << board.text();
  if (!view.legend.empty()) out_ << legend.text();
  if (!layout.showsAll()) out_ << "The board is large, so this is the part around the last move.\n";
  if (last) {
    out_ << "Move " << game.history().cursor() << ": "
         << Notation(game.rules(), labels_.look, labels_.origin).nameOf(*last) << '\n';
  }
  if (const std::string warning = laterMovesWarning(game.history()); !warning.empty()) {
    out_ << warning << '\n';
  }
  out_ << view.status << '\n' << std::flush;
}

}  // namespace tictactoe
