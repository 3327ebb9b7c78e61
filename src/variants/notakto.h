#pragma once

#include <optional>

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// Both seats place X on several 3x3 boards. A line closes its board, and whoever closes the last
/// one loses.
class Notakto final : public RulesDecorator {
 public:
  explicit Notakto(int boards);

  [[nodiscard]] std::span<const Mark> marksOf(Seat seat) const override;
  [[nodiscard]] bool allows(const State& state, Move move) const override;
  Outcome play(Turn& turn, Move move) const override;
  [[nodiscard]] SearchHints searchHints() const override {
    return inner().searchHints().symmetriesOnly();
  }

  [[nodiscard]] static std::optional<Mark> closedBy(const State& state, Cell cell);
};

}  // namespace tictactoe
