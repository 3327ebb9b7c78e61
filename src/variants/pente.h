#pragma once

#include <string>

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// A move that flanks exactly two of the other seat's marks captures them. A line wins, and so do
/// five captured pairs. It is for two seats.
class Pente final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  Outcome play(Turn& turn, Move move) const override;
  [[nodiscard]] SearchHints searchHints() const override;

  [[nodiscard]] static std::string note(const State& state);
};

}  // namespace tictactoe
