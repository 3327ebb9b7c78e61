#pragma once

#include <optional>
#include <span>
#include <string>

#include "console/board_layout.h"
#include "screen/board_cursor.h"
#include "screen/dialog.h"
#include "screen/side_panel.h"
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
  bool hasAutosaveFailed = false;
  bool isThinking = false;
  bool showsAnalysis = false;
  std::span<const MoveVerdict> analysis{};
  std::optional<Move> botsChoice{};
  std::span<const Variant> variants{};
  Score score{};
  std::optional<DialogView> dialog{};
};

/// Where things were drawn, so that a click means what the person saw.
struct ScreenMap {
  std::optional<BoardLayout> board{};  ///< Nothing if the terminal is too small to show the game.
  PanelMap panel{};
  ListArea dialogLines{};
};

ScreenMap paintScreen(Canvas& canvas, const SessionView& session, const ScreenView& screen);

}  // namespace tictactoe
