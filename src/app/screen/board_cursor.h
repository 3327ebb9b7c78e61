#pragma once

#include <vector>

#include "notation/command.h"
#include "platform/terminal.h"
#include "tictactoe/view/game_view.h"

namespace tictactoe {

/// The cell and the mark that Enter would play. This is the screen's state, and no part of the
/// game.
struct BoardCursor {
  Coord coord{};
  Mark mark = Mark::None;

  static BoardCursor atCentreOf(const Game& game);

  /// Layers lie side by side, so left and right run on through them.
  void move(Key pressed, Shape shape);

  /// Steps through the marks that the mover can still place. A step of 0 keeps the mark if it is
  /// one of them. Returns whether there is a choice of marks.
  bool chooseMark(const GameView& view, int step);

  [[nodiscard]] Command command(const GameView& view) const {
    return {view.movesByColumn() ? Command::Kind::Drop : Command::Kind::Place, coord, mark};
  }
};

}  // namespace tictactoe
