#pragma once
#include "board.h"

/// The cells played, and a cursor. The moves before it are on the board, and the rest are undone.
class MoveHistory {
 public:
  /// Adds a move at the cursor, and drops the undone ones.
  void record(Cell cell) {
    moves_.resize(cursor_);
    moves_.push_back(cell);
    ++cursor_;
  }

  /// Each steps over one move and returns it. There must be one: compare `cursor` with 0 or `size`.
  Cell undo() { return moves_[--cursor_]; }
  Cell redo() { return moves_[cursor_++]; }

  [[nodiscard]] Cell lastMove() const { return moves_[cursor_ - 1]; }
  [[nodiscard]] int cursor() const { return cursor_; }
  [[nodiscard]] int size() const { return static_cast<int>(moves_.size()); }

 private:
  std::vector<Cell> moves_;
  int cursor_ = 0;
};
