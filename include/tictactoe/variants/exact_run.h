#pragma once

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// Only a run of exactly M counts. A longer one decides nothing.
class ExactRun final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  Outcome play(Turn& turn, Move move) const override;
  [[nodiscard]] std::vector<Cell> winningCells(const State& state, Cell last) const override;
  [[nodiscard]] SearchHints searchHints() const override;
};

}  // namespace tictactoe
