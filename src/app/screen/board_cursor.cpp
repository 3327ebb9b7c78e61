#include "screen/board_cursor.h"

#include <algorithm>

#include "screen/keys.h"

namespace tictactoe {

BoardCursor BoardCursor::atCentreOf(const Game& game) {
  const Shape shape = game.rules().geometry().shape();
  return {{shape.rows / 2, shape.cols / 2}};
}

void BoardCursor::move(Key pressed, Shape shape) {
  const int width = shape.layers * shape.cols;
  int across = (coord.layer * shape.cols) + coord.col;
  if (pressed == key::kLeft) --across;
  if (pressed == key::kRight) ++across;
  if (pressed == key::kHome || pressed == key::kEnd) {
    across = pressed == key::kHome ? 0 : width;
  } else {
    coord.row = movedSelection(coord.row, shape.rows, pressed);
  }
  across = std::clamp(across, 0, width - 1);
  coord.layer = across / shape.cols;
  coord.col = across % shape.cols;
}

bool BoardCursor::chooseMark(const GameView& view, int step) {
  const std::vector<Mark> marks = view.playableMarks();
  if (marks.empty()) return false;
  const auto current = std::ranges::find(marks, mark);
  mark = current == marks.end() ? marks.front()
                                : marks[(current - marks.begin() + step) % std::ssize(marks)];
  return marks.size() > 1;
}

}  // namespace tictactoe
