#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tictactoe/core/lines.h"
#include "tictactoe/core/winning_strategy.h"

namespace tictactoe {

/// Keeps a running sum for each line. X adds +1 and O adds -1, so a line is complete at +M or -M.
///
/// With M = N this is the textbook answer: sums for the rows, the columns and the two diagonals,
/// and at most four additions for a move, O(1). With M < N a sum over a whole row would be wrong
/// (for M = 3, `XX.X` reaches 3 and `XXXO` does not). So every M cells in a row have a sum of
/// their own, and a move costs O(M).
///
/// With more marks, the weights 1, 2 and 3 would not do: 1 + 2 + 3 looks like three 2s. So further
/// marks weigh +B and -B, then +B² and -B², with B = 2M + 1. Any board has room for ten kinds of
/// mark. A kind that does not fit throws `std::length_error`.
class SumArrayStrategy final : public WinningStrategy {
 public:
  void start(const Geometry& geometry) override;
  void onPlaced(Move move) override;
  void onRemoved(Move move) override;
  [[nodiscard]] bool completesLine(const Board& board, Cell cell) const override;

 private:
  using Sum = std::int64_t;

  [[nodiscard]] Sum weightOf(Mark mark) const { return weights_[static_cast<unsigned char>(mark)]; }
  void giveWeight(Mark mark);
  void add(Cell cell, Sum amount);

  template <typename Visit>
  void forEachLineThrough(Cell cell, Visit visit) const;

  int side_ = 0;  ///< N in the textbook case, and otherwise 0.
  Lines lines_;   ///< For all other boards.
  std::vector<Sum> sums_;
  Sum winLength_ = 0;
  std::array<Sum, 256> weights_{};  ///< By symbol; 0 for a mark that has not appeared yet.
  Sum nextWeight_ = 1;
};

}  // namespace tictactoe
