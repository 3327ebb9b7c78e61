#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "tictactoe/core/move.h"

namespace tictactoe {

/// A row and a column, counted from 0 with row 0 on top. Also a step from one cell to another.
struct Coord {
  int row = 0;
  int col = 0;
  int layer = 0;

  friend Coord operator+(Coord a, Coord b) {
    return {a.row + b.row, a.col + b.col, a.layer + b.layer};
  }
  friend bool operator==(Coord, Coord) = default;
};

struct Shape {
  int rows = 0;
  int cols = 0;
  int layers = 1;
};

/// Along a row, down a column, and down the two diagonals.
inline constexpr std::array<Coord, 4> kFlatAxes{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}};

/// The board's shape: each cell's neighbours, and how many in a row make a line. Immutable.
///
/// An axis is a direction in which a line can run. Strategies ask only for neighbours, so they work
/// unchanged on a torus or a cube.
class Geometry {
 public:
  static constexpr int kMaxSide = 1000;

  /// Takes one step. A place off the board means that lines end here.
  using Follow = std::function<Coord(Coord from, Coord step)>;

  /// The ordinary flat board.
  static Geometry grid(int rows, int cols, int winLength);

  /// Throws `std::invalid_argument` if a size is out of range, if two cells lead to the same
  /// one, or if a line would meet its own cells again.
  Geometry(Shape shape, int winLength, std::span<const Coord> axes,
           const Follow& follow = std::plus{});

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] int cellCount() const { return shape_.layers * shape_.rows * shape_.cols; }
  [[nodiscard]] int winLength() const { return winLength_; }
  [[nodiscard]] int axisCount() const { return axisCount_; }

  /// Whether it came from `grid`.
  [[nodiscard]] bool isGrid() const { return isGrid_; }

  /// Whether following an axis may lead round in a ring.
  [[nodiscard]] bool wraps() const { return wraps_; }

  /// `kNoCell` for a place off the board. Cells are numbered by layer, then row, then column.
  [[nodiscard]] Cell cellAt(Coord coord) const;
  [[nodiscard]] Coord coordOf(Cell cell) const;

  /// The neighbours of `cell` along `axis`; `kNoCell` at an edge.
  [[nodiscard]] Cell next(Cell cell, int axis) const { return links_[slot(cell, axis)].next; }
  [[nodiscard]] Cell previous(Cell cell, int axis) const {
    return links_[slot(cell, axis)].previous;
  }

 private:
  struct Link {
    Cell next;
    Cell previous;
  };

  [[nodiscard]] int slot(Cell cell, int axis) const { return (cell.index * axisCount_) + axis; }
  void link(Cell from, Cell to, int axis);
  void checkRing(Cell cell, int axis);

  Shape shape_;
  int winLength_;
  int axisCount_;
  bool isGrid_ = false;
  bool wraps_ = false;
  std::vector<Link> links_;
};

}  // namespace tictactoe
