#pragma once

#include <optional>
#include <span>
#include <string>

#include "screen/board_cursor.h"
#include "screen/dialog.h"
#include "session/scoreboard.h"
#include "session/session_control.h"
#include "tictactoe/bots/solver.h"

namespace tictactoe {

inline constexpr Extent kSmallestScreen{40, 12};

/// All that the screen shows besides the session, as a plain value.
struct ScreenView {
  BoardCursor cursor{};
  std::optional<int> selectedTurn{};  ///< While the move list has the keyboard.
  std::string message{};
  bool isThinking = false;
  bool showsAnalysis = false;
  std::span<const MoveVerdict> analysis{};
  std::optional<Move> botsChoice{};
  std::span<const Variant> variants{};
  Score score{};
  std::optional<DialogView> dialog{};
};

void paintScreen(Canvas& canvas, const SessionView& session, const ScreenView& screen);

/// The cell that `paintScreen` draws at `point`, on a screen of this size.
std::optional<Coord> cellAtPoint(Point point, Extent size, const SessionView& session,
                                 Coord cursor);

}  // namespace tictactoe
