#pragma once
#include <vector>

enum class Mark : char { None = '.', X = 'X', O = 'O' };

struct Cell {
  int row = 0;
  int col = 0;

  [[nodiscard]] Cell moved(Cell step) const { return {row + step.row, col + step.col}; }
  auto operator<=>(const Cell&) const = default;
};

/// Stores the marks. It knows no rules.
class Board {
 public:
  Board(int rows, int cols) : marks_(rows, std::vector(cols, Mark::None)) {}

  [[nodiscard]] int rows() const { return static_cast<int>(marks_.size()); }
  [[nodiscard]] int cols() const { return static_cast<int>(marks_[0].size()); }
  [[nodiscard]] int markCount() const { return markCount_; }
  [[nodiscard]] bool isFull() const { return markCount_ == rows() * cols(); }
  [[nodiscard]] Mark at(Cell cell) const { return marks_[cell.row][cell.col]; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows() && cell.col >= 0 && cell.col < cols();
  }

  void set(Cell cell, Mark mark) {
    if (at(cell) != Mark::None) --markCount_;
    if (mark != Mark::None) ++markCount_;
    marks_[cell.row][cell.col] = mark;
  }
  void clear() { *this = Board(rows(), cols()); }

 private:
  std::vector<std::vector<Mark>> marks_;
  int markCount_ = 0;
};
