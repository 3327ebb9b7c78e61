#pragma once

#include <array>

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// Every seat may place X or O. A line counts for whoever completes it.
class Wild final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  [[nodiscard]] std::span<const Mark> marksOf(Seat /*seat*/) const override { return kMarks; }
  [[nodiscard]] SearchHints searchHints() const override {
    return inner().searchHints().symmetriesOnly();
  }

 private:
  static constexpr std::array kMarks{Mark::X, Mark::O};
};

}  // namespace tictactoe
