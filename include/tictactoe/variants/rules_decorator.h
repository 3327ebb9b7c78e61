#pragma once

#include <memory>
#include <utility>

#include "tictactoe/core/rules.h"

namespace tictactoe {

/// Rules that behave like the ones they wrap. Derive from it, and override what differs.
///
/// Two things are not forwarded, on purpose. The inner `legalMoves` would bypass your `allows`, and
/// the inner `searchHints` describe a different game.
class RulesDecorator : public Rules {
 public:
  explicit RulesDecorator(std::shared_ptr<const Rules> inner) : inner_(std::move(inner)) {}

  [[nodiscard]] const Geometry& geometry() const override { return inner_->geometry(); }
  [[nodiscard]] int seatCount() const override { return inner_->seatCount(); }
  [[nodiscard]] std::span<const Mark> marksOf(Seat seat) const override {
    return inner_->marksOf(seat);
  }
  [[nodiscard]] bool allows(const State& state, Move move) const override {
    return inner_->allows(state, move);
  }
  Outcome play(Turn& turn, Move move) const override { return inner_->play(turn, move); }
  [[nodiscard]] Seat nextSeat(const State& state) const override { return inner_->nextSeat(state); }
  [[nodiscard]] std::vector<Cell> winningCells(const State& state, Cell last) const override {
    return inner_->winningCells(state, last);
  }
  [[nodiscard]] bool reopens(const State& state, Cell cell) const override {
    return inner_->reopens(state, cell);
  }
  void setUp(Turn& turn) const override { inner_->setUp(turn); }

 protected:
  [[nodiscard]] const Rules& inner() const { return *inner_; }

 private:
  std::shared_ptr<const Rules> inner_;
};

}  // namespace tictactoe
