#include "tictactoe/core/sum_array_strategy.h"

#include <limits>
#include <stdexcept>

namespace tictactoe {

template <typename Visit>
void SumArrayStrategy::forEachLineThrough(Cell cell, Visit visit) const {
  // The textbook case: N rows, N columns and two diagonals. `Lines` would give the same numbers,
  // but from a table that outgrows the processor's cache.
  if (side_ > 0) {
    const int row = cell.index / side_;
    const int col = cell.index % side_;
    visit(row);
    visit(side_ + col);
    if (row == col) visit(2 * side_);
    if (row + col == side_ - 1) visit((2 * side_) + 1);
    return;
  }
  for (const Lines::Range range : lines_.through(cell)) {
    for (int line = range.begin; line < range.end; ++line) visit(line);
  }
}

void SumArrayStrategy::start(const Geometry& geometry) {
  const Shape shape = geometry.shape();
  const bool isTextbook =
      geometry.isGrid() && shape.rows == shape.cols && shape.rows == geometry.winLength();
  side_ = isTextbook ? shape.rows : 0;
  lines_ = isTextbook ? Lines() : Lines(geometry);
  sums_.assign(isTextbook ? (2 * side_) + 2 : lines_.count(), 0);
  winLength_ = geometry.winLength();
  giveWeight(Mark::X);
  giveWeight(Mark::O);
}

void SumArrayStrategy::onPlaced(Move move) {
  giveWeight(move.mark);
  add(move.cell, weightOf(move.mark));
}

void SumArrayStrategy::onRemoved(Move move) { add(move.cell, -weightOf(move.mark)); }

bool SumArrayStrategy::completesLine(const Board& board, Cell cell) const {
  const Sum complete = winLength_ * weightOf(board.at(cell));
  bool found = false;
  forEachLineThrough(cell, [&](int line) { found = found || sums_[line] == complete; });
  return found;
}

void SumArrayStrategy::add(Cell cell, Sum amount) {
  forEachLineThrough(cell, [&](int line) { sums_[line] += amount; });
}

void SumArrayStrategy::giveWeight(Mark mark) {
  if (weightOf(mark) != 0) return;
  const Sum base = (2 * winLength_) + 1;
  if (nextWeight_ > std::numeric_limits<Sum>::max() / base) {
    throw std::length_error("too many kinds of mark for the sum-array strategy");
  }
  weights_[static_cast<unsigned char>(mark)] = nextWeight_;
  nextWeight_ = nextWeight_ > 0 ? -nextWeight_ : -nextWeight_ * base;  // 1, -1, B, -B, ...
}

}  // namespace tictactoe
