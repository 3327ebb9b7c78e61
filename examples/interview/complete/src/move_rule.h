#pragma once

#include "board.h"
#include "move_history.h"

/// One more rule, such as gravity. The ordinary game has none.
///
/// A rule keeps no state of its own, so undo and a bot's trial moves cannot confuse it.
class MoveRule {
 public:
  virtual ~MoveRule() = default;

  /// Whether `move` may be played next. Its cell is on the board, and is empty. The moves before it
  /// are those up to the history's cursor. A game in which the mover has no legal move is a draw.
  virtual bool allows(const Board& board, const MoveHistory& history, Move move) const = 0;
};
