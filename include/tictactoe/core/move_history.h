#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tictactoe/core/move.h"

namespace tictactoe {

/// A list of moves, and a cursor: the moves before it are on the board, and the rest were undone.
class MoveHistory {
 public:
  /// Puts `move` at the cursor, in place of all the undone moves.
  void record(Move move);

  /// Each steps the cursor over one move and returns that move, or nothing at the end of the list.
  std::optional<Move> undo();
  std::optional<Move> redo();

  void clear();

  [[nodiscard]] int cursor() const { return cursor_; }
  [[nodiscard]] int size() const { return static_cast<int>(moves_.size()); }

  /// Every move, the undone ones too.
  [[nodiscard]] std::span<const Move> moves() const { return moves_; }

  /// The move just before the cursor.
  [[nodiscard]] std::optional<Move> lastMove() const;

 private:
  std::vector<Move> moves_;
  int cursor_ = 0;
};

}  // namespace tictactoe
