#pragma once

#include <stdexcept>
#include <vector>

#include "coord.h"
#include "mark.h"

/// Stores the marks. It knows no rules.
class Board {
 public:
  Board(int rows, int cols) : rows_(rows), cols_(cols) {
    if (rows < 1 || cols < 1) throw std::invalid_argument("a board needs a row and a column");
    clear();
  }

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  int cellCount() const { return rows_ * cols_; }
  int markCount() const { return markCount_; }
  bool isFull() const { return markCount_ == cellCount(); }

  bool contains(Coord coord) const {
    return coord.row >= 0 && coord.row < rows_ && coord.col >= 0 && coord.col < cols_;
  }

  /// These three expect a cell that the board contains.
  Mark at(Coord coord) const { return marks_[indexOf(coord)]; }
  bool isEmpty(Coord coord) const { return at(coord) == Mark::None; }
  void set(Coord coord, Mark mark) {
    if (!isEmpty(coord)) --markCount_;
    if (mark != Mark::None) ++markCount_;
    marks_[indexOf(coord)] = mark;
  }

  void clear() {
    marks_.assign(cellCount(), Mark::None);
    markCount_ = 0;
  }

 private:
  int indexOf(Coord coord) const { return (coord.row * cols_) + coord.col; }

  int rows_;
  int cols_;
  std::vector<Mark> marks_;
  int markCount_ = 0;
};
