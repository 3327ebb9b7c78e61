#pragma once

#include <string>

#include "tictactoe/core/position.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// A move that flanks exactly two of the other seat's marks captures them. A line wins, and so do
/// enough captured pairs. It is for two seats.
class Pente final : public RulesDecorator {
 public:
  Pente(std::shared_ptr<const Rules> rules, int pairsToWin)
      : RulesDecorator(std::move(rules)), pairsToWin_(pairsToWin) {}

  Outcome play(Turn& turn, Move move) const override;
  [[nodiscard]] SearchHints searchHints() const override;

  [[nodiscard]] static int pairsOf(const State& state, Seat seat);
  [[nodiscard]] static std::string whyEnded(const Position& position);

 private:
  int pairsToWin_;
};

}  // namespace tictactoe
