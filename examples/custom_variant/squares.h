#pragma once

#include <tictactoe/variants/rules_decorator.h>

#include <vector>

// [class]
/// A 2x2 square of one mark wins too.
class Squares final : public tictactoe::RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  tictactoe::Outcome play(tictactoe::Turn& turn, tictactoe::Move move) const override;
  [[nodiscard]] std::vector<tictactoe::Cell> winningCells(const tictactoe::State& state,
                                                          tictactoe::Cell last) const override;
};
// [class]
