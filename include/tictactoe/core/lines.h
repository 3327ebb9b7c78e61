#pragma once

#include <span>
#include <vector>

#include "tictactoe/core/geometry.h"

namespace tictactoe {

/// Gives a number to every possible winning line, so that a strategy can keep a sum for each.
///
/// With M = N the lines are the N rows, the N columns and the two diagonals, in that order.
/// Overlapping lines get consecutive numbers, so a cell needs one range for each axis. A list for
/// each cell would take gigabytes on a large board.
class Lines {
 public:
  /// The lines `begin` to `end - 1`. May be empty.
  struct Range {
    int begin = 0;
    int end = 0;
  };

  Lines() = default;
  explicit Lines(const Geometry& geometry);

  [[nodiscard]] int count() const { return count_; }

  [[nodiscard]] std::span<const Range> through(Cell cell) const {
    return std::span(ranges_).subspan(cell.index * rangesPerCell_, rangesPerCell_);
  }

 private:
  void addTrack(const Geometry& geometry, int axis, std::span<const Cell> track);

  int count_ = 0;
  std::size_t rangesPerCell_ = 0;
  std::vector<Range> ranges_;
};

}  // namespace tictactoe
