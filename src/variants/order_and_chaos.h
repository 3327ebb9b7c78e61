#pragma once

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// Order wins when anybody makes a line. Chaos wins when the board fills without one.
class OrderAndChaos final : public RulesDecorator {
 public:
  static constexpr Seat kOrder = Seat::First;
  static constexpr Seat kChaos = Seat::Second;

  using RulesDecorator::RulesDecorator;

  Outcome play(Turn& turn, Move move) const override {
    const Outcome outcome = inner().play(turn, move);
    if (!outcome.isOver()) return outcome;
    return Outcome::wonBy(outcome.isDecisive() ? kOrder : kChaos);
  }

  [[nodiscard]] SearchHints searchHints() const override {
    return inner().searchHints().symmetriesOnly();
  }
};

}  // namespace tictactoe
