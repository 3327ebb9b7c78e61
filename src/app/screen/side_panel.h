#pragma once

#include <optional>
#include <span>

#include "session/scoreboard.h"
#include "text/canvas.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// Draws the score and the move list. `selectedTurn` is given while the list has the keyboard.
void paintSidePanel(Canvas& canvas, Point corner, Extent room, const Game& game,
                    const GameLabels& labels, const Score& score, std::optional<int> selectedTurn);

/// As many names as fit in `height` lines, under a heading.
void paintVariantList(Canvas& canvas, Point corner, int height, std::span<const Variant> variants);

}  // namespace tictactoe
