#include "tictactoe/core/sum_array_strategy.h"

#include <limits>
#include <stdexcept>

namespace tictactoe {

void SumArrayStrategy::start(const Geometry& geometry) {
  lines_ = Lines(geometry);
  sums_.assign(lines_.count(), 0);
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
  for (const Lines::Range range : lines_.through(cell)) {
    for (int line = range.begin; line < range.end; ++line) {
      if (sums_[line] == complete) return true;
    }
  }
  return false;
}

void SumArrayStrategy::add(Cell cell, Sum amount) {
  for (const Lines::Range range : lines_.through(cell)) {
    for (int line = range.begin; line < range.end; ++line) sums_[line] += amount;
  }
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
