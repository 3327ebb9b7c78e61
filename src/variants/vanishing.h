#pragma once

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// A seat's fourth mark removes its oldest, before lines are judged. Sixty moves make a draw.
class Vanishing final : public RulesDecorator {
 public:
  /// Throws `std::invalid_argument` unless `rules` have two seats and at most 256 cells.
  explicit Vanishing(std::shared_ptr<const Rules> rules);

  Outcome play(Turn& turn, Move move) const override;

  /// Whether the coming move will clear `cell`.
  [[nodiscard]] static bool isFading(const State& state, Cell cell);
};

}  // namespace tictactoe
