#pragma once

#include <string>

#include "tictactoe/core/position.h"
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

  /// A line is the usual reason, which needs no words here.
  [[nodiscard]] static std::string whyEnded(const Position& position) {
    const State& state = position.state();
    for (Cell cell{0}; state.board.contains(cell); ++cell.index) {
      if (state.board.isEmpty(cell) || !position.rules().winningCells(state, cell).empty()) {
        return "";
      }
    }
    return "The board is full, and Order got no line.";
  }
};

}  // namespace tictactoe
