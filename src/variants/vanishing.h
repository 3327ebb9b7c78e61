#pragma once

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// A seat's fourth mark removes its oldest, before lines are judged. Sixty moves make a draw.
class Vanishing final : public RulesDecorator {
 public:
  Vanishing();

  Outcome play(Turn& turn, Move move) const override;

  /// Whether the coming move will clear `cell`.
  [[nodiscard]] static bool isFading(const State& state, Cell cell);
};

}  // namespace tictactoe
