#pragma once

#include <string>

#include "tictactoe/core/position.h"
#include "tictactoe/variants/rules_decorator.h"

namespace tictactoe {

/// Each seat places three marks, and then slides one each turn to an empty neighbour. A line wins,
/// and sixty turns make a draw. Only a line could block all three marks, so a slide is always left.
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
  [[nodiscard]] static std::string whyEnded(const Position& position);

  /// Whether a mark can slide from one cell to the other.
  [[nodiscard]] static bool areLinked(Coord one, Coord other);

 private:
  [[nodiscard]] bool areNeighbours(Cell one, Cell other) const;
  [[nodiscard]] bool canSlide(const Board& board, Cell cell, Seat seat) const;
};

}  // namespace tictactoe
