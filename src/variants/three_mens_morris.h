#pragma once

#include <string>

#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// Each seat places three marks, and then slides one each turn to an empty neighbour. A line wins,
/// and so does leaving the next seat with no slide. Sixty turns make a draw.
///
/// A slide is two moves by one seat: the first names the mark, and the second its target.
class ThreeMensMorris final : public RulesDecorator {
 public:
  using RulesDecorator::RulesDecorator;

  [[nodiscard]] bool reopens(const State& state, Cell cell) const override;
  [[nodiscard]] bool allows(const State& state, Move move) const override;
  Outcome play(Turn& turn, Move move) const override;
  [[nodiscard]] Seat nextSeat(const State& state) const override;

  [[nodiscard]] static std::string prompt(const State& state);
  [[nodiscard]] static std::string whyRefused(const State& state, Move move);

 private:
  [[nodiscard]] bool areNeighbours(Cell one, Cell other) const;
  [[nodiscard]] bool canSlide(const Board& board, Cell cell, Seat seat) const;
  [[nodiscard]] bool isStuck(const Board& board, Seat seat) const;
};

}  // namespace tictactoe
