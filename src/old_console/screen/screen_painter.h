#pragma once

#include "console/board_layout.h"
#include "old_console/scoreboard.h"
#include "old_console/screen/screen_state.h"
#include "old_console/table.h"

namespace tictactoe::inline old {

/// Draws the whole screen. It changes nothing.
class ScreenPainter {
 public:
  static constexpr Extent kSmallest{40, 12};

  ScreenPainter(const Table& table, const Scoreboard& score, const ScreenState& state)
      : table_(table), score_(score), state_(state) {}

  void paint(Canvas& canvas) const;

  /// The cell at `point` on a screen of this size.
  [[nodiscard]] std::optional<Coord> cellAt(Extent screen, Point point) const;

 private:
  [[nodiscard]] BoardLayout layoutFor(Extent screen) const;
  void paintStatus(Canvas& canvas, const BoardLayout& layout) const;
  int paintScore(Canvas& canvas, Point at) const;
  void paintMoveList(Canvas& canvas, Point at) const;
  void paintMessage(Canvas& canvas, const std::string& legend) const;

  const Table& table_;
  const Scoreboard& score_;
  const ScreenState& state_;
};

}  // namespace tictactoe::inline old
