#pragma once

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// Whoever would have won loses instead.
class Misere final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  Outcome play(Turn& turn, Move move) const override {
    const Outcome outcome = inner().play(turn, move);
    if (outcome.kind == Outcome::Kind::Won) return Outcome::lostBy(outcome.seat);
    if (outcome.kind == Outcome::Kind::Lost) return Outcome::wonBy(outcome.seat);
    return outcome;
  }

  [[nodiscard]] SearchHints searchHints() const override {
    return inner().searchHints().symmetriesOnly();
  }
};

}  // namespace tictactoe
