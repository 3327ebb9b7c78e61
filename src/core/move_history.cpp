#include "tictactoe/core/move_history.h"

namespace tictactoe {

void MoveHistory::record(Move move) {
  moves_.resize(cursor_);
  moves_.push_back(move);
  ++cursor_;
}

std::optional<Move> MoveHistory::undo() {
  if (cursor_ == 0) return std::nullopt;
  return moves_[--cursor_];
}

std::optional<Move> MoveHistory::redo() {
  if (cursor_ == size()) return std::nullopt;
  return moves_[cursor_++];
}

void MoveHistory::clear() {
  moves_.clear();
  cursor_ = 0;
}

std::optional<Move> MoveHistory::lastMove() const {
  if (cursor_ == 0) return std::nullopt;
  return moves_[cursor_ - 1];
}

}  // namespace tictactoe
