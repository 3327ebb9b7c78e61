#pragma once

#include "tictactoe/core/rules.h"

namespace tictactoe {

/// The ordinary game on any geometry: X, O, Y and Z take turns on any empty cell, M or more in a
/// row wins, and a full board is a draw.
///
/// To change a rule, wrap this class in a `RulesDecorator`. It is final because a subclass would
/// inherit search hints that no longer hold.
class StandardRules final : public Rules {
 public:
  /// Throws `std::invalid_argument` unless there are 2 to 4 seats.
  explicit StandardRules(Geometry geometry, int seatCount = 2);

  [[nodiscard]] const Geometry& geometry() const override { return geometry_; }
  [[nodiscard]] int seatCount() const override { return seatCount_; }
  [[nodiscard]] std::span<const Mark> marksOf(Seat seat) const override;
  [[nodiscard]] bool allows(const State& /*state*/, Move /*move*/) const override { return true; }
  Outcome play(Turn& turn, Move move) const override;
  [[nodiscard]] Seat nextSeat(const State& state) const override;
  void legalMoves(const State& state, std::vector<Move>& out) const override;
  [[nodiscard]] SearchHints searchHints() const override;

 private:
  Geometry geometry_;
  int seatCount_;
};

}  // namespace tictactoe
