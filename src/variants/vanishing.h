#pragma once

#include <string>

#include "tictactoe/core/position.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// Once a seat has as many marks as it may keep, each new one removes its oldest, before lines are
/// judged. Sixty moves make a draw.
class Vanishing final : public RulesDecorator {
 public:
  static constexpr int kMostKept = 4;

  /// Throws `std::invalid_argument` unless `rules` have two seats and at most 256 cells, and `keep`
  /// is from 1 to `kMostKept`.
  Vanishing(std::shared_ptr<const Rules> rules, int keep);

  Outcome play(Turn& turn, Move move) const override;

  /// Whether the coming move will clear `cell`.
  [[nodiscard]] static bool isFading(const State& state, Cell cell);

  [[nodiscard]] static std::string prompt(const State& state);
  [[nodiscard]] static std::string whyRefused(const State& state, Move move);
  [[nodiscard]] static std::string whyEnded(const Position& position);

 private:
  int keep_;
};

}  // namespace tictactoe
