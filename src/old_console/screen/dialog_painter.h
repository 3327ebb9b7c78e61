#pragma once

#include "old_console/screen/screen_state.h"
#include "old_console/table.h"
#include "text/canvas.h"

namespace tictactoe::inline old {

/// Draws the menu, help or question that has the keyboard, if any, in a box over the screen.
void paintDialog(Canvas& canvas, const Table& table, const ScreenState& state);

/// Breaks `text` at spaces into lines of at most `width` columns.
std::vector<std::string> wrapped(const std::string& text, int width);

}  // namespace tictactoe::inline old
