#include "tictactoe/core/geometry.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace tictactoe {
namespace {

void requireBetween(const std::string& what, int value, int least, int most) {
  if (value < least || value > most) {
    throw std::invalid_argument(what + " must be from " + std::to_string(least) + " to " +
                                std::to_string(most) + ", not " + std::to_string(value));
  }
}

}  // namespace

Geometry Geometry::grid(int rows, int cols, int winLength) {
  Geometry geometry({rows, cols}, winLength, kFlatAxes);
  geometry.isGrid_ = true;
  return geometry;
}

Geometry::Geometry(Shape shape, int winLength, std::span<const Coord> axes, const Follow& follow)
    : shape_(shape), winLength_(winLength), axisCount_(static_cast<int>(axes.size())) {
  requireBetween("rows", shape.rows, 1, kMaxSide);
  requireBetween("columns", shape.cols, 1, kMaxSide);
  requireBetween("layers", shape.layers, 1, kMaxSide * kMaxSide / (shape.rows * shape.cols));
  requireBetween("the win length", winLength, 2, std::max({shape.rows, shape.cols, shape.layers}));

  links_.resize(axes.size() * cellCount());
  for (Cell cell{0}; cell.index < cellCount(); ++cell.index) {
    const Coord from = coordOf(cell);
    for (int axis = 0; axis < axisCount_; ++axis) {
      link(cell, cellAt(follow(from, axes[axis])), axis);
    }
  }
  for (Cell cell{0}; cell.index < cellCount(); ++cell.index) {
    for (int axis = 0; axis < axisCount_; ++axis) checkRing(cell, axis);
  }
}

Cell Geometry::cellAt(Coord coord) const {
  const auto within = [](int value, int count) { return value >= 0 && value < count; };
  const bool onBoard = within(coord.row, shape_.rows) && within(coord.col, shape_.cols) &&
                       within(coord.layer, shape_.layers);
  if (!onBoard) return kNoCell;
  return {(((coord.layer * shape_.rows) + coord.row) * shape_.cols) + coord.col};
}

Coord Geometry::coordOf(Cell cell) const {
  const int rowsAbove = cell.index / shape_.cols;
  return {rowsAbove % shape_.rows, cell.index % shape_.cols, rowsAbove / shape_.rows};
}

void Geometry::link(Cell from, Cell to, int axis) {
  if (to == kNoCell) return;
  if (previous(to, axis) != kNoCell) throw std::invalid_argument("two cells lead to the same one");
  links_[slot(from, axis)].next = to;
  links_[slot(to, axis)].previous = from;
}

void Geometry::checkRing(Cell cell, int axis) {
  // Every ring has a highest cell, so it is enough to look from cells that top both neighbours.
  const auto isBelow = [cell](Cell other) { return other != kNoCell && other <= cell; };
  if (!isBelow(next(cell, axis)) || !isBelow(previous(cell, axis))) return;

  wraps_ = true;
  Cell reached = next(cell, axis);
  for (int steps = 1; steps < winLength_ && reached != kNoCell; ++steps) {
    if (reached == cell) {
      throw std::invalid_argument("the win length must be at most " + std::to_string(steps) +
                                  " on this board, where lines wrap around");
    }
    reached = next(reached, axis);
  }
}

}  // namespace tictactoe
