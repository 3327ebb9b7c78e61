#include "old_console/screen/full_screen.h"

#include "old_console/screen/screen_controller.h"
#include "old_console/screen/screen_painter.h"

namespace tictactoe::inline old {

void runFullScreen(Table& table, Terminal& terminal, Thinker& thinker, ScreenState& state) {
  Scoreboard score(table.record());
  const Subscription scoring = table.subscribe(score);
  ScreenController controller(table, thinker, state);
  const ScreenPainter painter(table, score, state);

  while (!state.quit) {
    controller.update();
    Canvas canvas = terminal.newCanvas();
    painter.paint(canvas);
    terminal.show(canvas);

    const Input input = terminal.waitForInput();
    if (input.kind != Input::Kind::Click) {
      controller.handle(actionFor(input, state.focus), input.character);
    } else if (const std::optional<Coord> cell = painter.cellAt(canvas.extent(), input.point)) {
      controller.click(*cell);
    }
  }
}

}  // namespace tictactoe::inline old
