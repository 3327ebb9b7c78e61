#pragma once

// A process that leaves its group escapes a signal to that group. Linux offers a way to find it
// again. Elsewhere these two functions do nothing.

namespace tictactoe {

/// Makes this process the parent of any descendant whose own parent ends.
void adoptOrphans();

/// Kills every child of this process, and those that it adopts meanwhile.
void endAllChildren();

}  // namespace tictactoe
