#include "tictactoe/core/lines.h"

#include <algorithm>

namespace tictactoe {
namespace {

/// All the cells that `axis` joins to `cell`, in order: a whole row, say, or a ring of a torus.
std::vector<Cell> trackThrough(const Geometry& geometry, Cell cell, int axis) {
  Cell first = cell;
  while (geometry.previous(first, axis) != kNoCell && geometry.previous(first, axis) != cell) {
    first = geometry.previous(first, axis);
  }
  std::vector<Cell> track{first};
  for (Cell at = geometry.next(first, axis); at != kNoCell && at != first;
       at = geometry.next(at, axis)) {
    track.push_back(at);
  }
  return track;
}

}  // namespace

Lines::Lines(const Geometry& geometry)
    : rangesPerCell_(geometry.wraps() ? 2 * geometry.axisCount() : geometry.axisCount()),
      ranges_(rangesPerCell_ * geometry.cellCount()) {
  for (int axis = 0; axis < geometry.axisCount(); ++axis) {
    std::vector<bool> done(geometry.cellCount());
    for (Cell cell{0}; cell.index < geometry.cellCount(); ++cell.index) {
      if (done[cell.index]) continue;
      const std::vector<Cell> track = trackThrough(geometry, cell, axis);
      for (const Cell member : track) done[member.index] = true;
      addTrack(geometry, axis, track);
    }
  }
}

void Lines::addTrack(const Geometry& geometry, int axis, std::span<const Cell> track) {
  const int length = static_cast<int>(track.size());
  const int winLength = geometry.winLength();
  if (length < winLength) return;

  // Lines cross the join of a ring, so its first M - 1 cells come round again for a second range.
  const bool crossesJoin = geometry.next(track.back(), axis) != kNoCell && length > winLength;
  const int places = crossesJoin ? length + winLength - 1 : length;
  const int lineCount = places - winLength + 1;
  for (int place = 0; place < places; ++place) {
    const int slot = place < length ? axis : geometry.axisCount() + axis;
    ranges_[(track[place % length].index * rangesPerCell_) + slot] = {
        count_ + std::max(0, place - winLength + 1), count_ + std::min(lineCount, place + 1)};
  }
  count_ += lineCount;
}

}  // namespace tictactoe
