#pragma once

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// A mark must rest on the bottom row or on another mark. The inner rules must never remove one.
class Gravity final : public RulesDecorator {
 public:
  explicit Gravity(const std::shared_ptr<const Rules>& rules);

  [[nodiscard]] bool allows(const State& state, Move move) const override;
  void legalMoves(const State& state, std::vector<Move>& out) const override;
  [[nodiscard]] SearchHints searchHints() const override;

 private:
  [[nodiscard]] Cell lowestEmptyCell(const Board& board, Cell top) const;

  int rows_;
  int cols_;
  bool marksOnlyPileUp_;
};

}  // namespace tictactoe
