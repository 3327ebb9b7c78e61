#pragma once

#include <string>

#include "tictactoe/core/position.h"
#include "variants/two_seat_rules.h"

namespace tictactoe {

/// The first seat places odd digits and the second even ones, each digit once. Whoever fills a line
/// that sums to 15 wins.
class Numerical final : public TwoSeatRules {
 public:
  Numerical();

  [[nodiscard]] std::span<const Mark> marksOf(Seat seat) const override;
  [[nodiscard]] bool allows(const State& state, Move move) const override;
  Outcome play(Turn& turn, Move move) const override;
  [[nodiscard]] std::vector<Cell> winningCells(const State& state, Cell last) const override;
  [[nodiscard]] SearchHints searchHints() const override {
    return {.mirrorColumns = true, .mirrorRows = true, .transpose = true};
  }

  [[nodiscard]] static std::string whyRefused(const State& state, Move move);
  [[nodiscard]] static std::string whyEnded(const Position& position);
};

}  // namespace tictactoe
