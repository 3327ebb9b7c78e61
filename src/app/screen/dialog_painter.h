#pragma once

#include "screen/dialog.h"
#include "screen/list_area.h"

namespace tictactoe {

/// The space for text in a dialog on a screen of this size.
Extent dialogRoom(Extent screen);

/// Draws a box over the middle of the canvas. A list that does not fit scrolls with its selection.
/// Returns where its lines are.
ListArea paintDialog(Canvas& canvas, const DialogView& dialog);

}  // namespace tictactoe
