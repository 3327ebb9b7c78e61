#pragma once

#include <optional>
#include <span>

#include "screen/list_area.h"
#include "session/scoreboard.h"
#include "session/session_control.h"
#include "text/canvas.h"

namespace tictactoe {

/// Where the lists of the side panel were drawn.
struct PanelMap {
  ListArea turns{};  ///< Entry 0 is the start, and entry N the end of turn N.
  ListArea variants{};
  ListArea moreVariants{};  ///< That list together with its heading and its last line.
};

/// Draws the points of this game if it has any, the score, and the move list. Before the first move
/// it also lists `variants`. `selectedTurn` is given while the move list has the keyboard.
PanelMap paintSidePanel(Canvas& canvas, Point corner, Extent room, const SessionView& session,
                        const Score& score, std::optional<int> selectedTurn,
                        std::span<const Variant> variants);

}  // namespace tictactoe
