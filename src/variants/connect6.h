#pragma once

#include <string>

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// The first seat places one mark. After that, each seat places two in a turn.
class Connect6 final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  // [turns]
  [[nodiscard]] Seat nextSeat(const State& state) const override {
    const bool turnHasEnded = state.ply % 2 == 1;
    return turnHasEnded ? inner().nextSeat(state) : state.toMove;
  }
  // [turns]

  [[nodiscard]] SearchHints searchHints() const override {
    SearchHints hints = inner().searchHints();
    hints.lineRace = false;
    return hints;
  }

  [[nodiscard]] static std::string prompt(const State& state) {
    if (state.ply == 0) return "place one mark";
    return state.ply % 2 == 1 ? "place two marks" : "place one more mark";
  }
};

}  // namespace tictactoe
