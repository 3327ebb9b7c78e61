#pragma once

#include <vector>

#include "tictactoe/core/move.h"

namespace tictactoe {

/// Stores the mark on each cell, in a flat array. `Geometry` has the rows and columns.
///
/// Every function but `contains` expects a cell that is on the board.
class Board {
 public:
  explicit Board(int cellCount) : marks_(cellCount, Mark::None) {}

  [[nodiscard]] int cellCount() const { return static_cast<int>(marks_.size()); }
  [[nodiscard]] int markCount() const { return markCount_; }
  [[nodiscard]] bool isFull() const { return markCount_ == cellCount(); }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.index >= 0 && cell.index < cellCount();
  }
  [[nodiscard]] Mark at(Cell cell) const { return marks_[cell.index]; }
  [[nodiscard]] bool isEmpty(Cell cell) const { return at(cell) == Mark::None; }

  /// Replaces whatever `cell` holds. `Mark::None` clears it.
  void set(Cell cell, Mark mark) {
    if (!isEmpty(cell)) --markCount_;
    if (mark != Mark::None) ++markCount_;
    marks_[cell.index] = mark;
  }

  friend bool operator==(const Board&, const Board&) = default;

 private:
  std::vector<Mark> marks_;
  int markCount_ = 0;
};

}  // namespace tictactoe
