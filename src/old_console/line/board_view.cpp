#include "old_console/line/board_view.h"

#include <fmt/core.h>

#include "old_console/board_painter.h"
#include "old_console/wording.h"

namespace tictactoe::inline old {

void BoardView::onEvent(const Game& /*game*/, GameEvent event) {
  stale_ = true;
  if (event == GameEvent::Played) drawIfStale();
}

void BoardView::drawIfStale() {
  if (!std::exchange(stale_, false)) return;
  const Geometry& geometry = record_.game.rules().geometry();
  const Shape shape = geometry.shape();
  const std::optional<Move> last = record_.game.history().lastMove();
  const Extent room = shape.cols <= 19 ? Extent{79, 60} : Extent{160, 52};
  const BoardLayout layout(shape, record_.setup.variant.look.subBoardSide,
                           {.corner = {}, .extent = room, .largeCells = false, .centred = false},
                           last ? geometry.coordOf(last->cell) : Coord{});
  Canvas canvas({room.width, room.height}, /*unicode=*/false);
  Canvas legend({room.width, 1}, /*unicode=*/false);
  legend.write({}, paintBoard(canvas, layout, record_));

  out_ << '\n' << ruleInForce(record_) << '\n' << canvas.text();
  if (legend.text() != "\n") out_ << legend.text();
  if (!layout.showsAll()) out_ << "The board is large, so this is the part around the last move.\n";
  if (last) {
    out_ << fmt::format("Move {}: {}\n", record_.game.history().cursor(),
                        notationOf(record_).nameOf(*last));
  }
  if (const std::string warning = laterMovesWarning(record_.game.history()); !warning.empty()) {
    out_ << warning << '\n';
  }
  out_ << statusLine(record_) << '\n' << std::flush;
}

}  // namespace tictactoe::inline old
