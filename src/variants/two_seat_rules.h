#pragma once

#include <utility>

#include "tictactoe/core/rules.h"

namespace tictactoe {

/// A base for whole games that wrap no other rules: two seats take turns on a board of their own.
class TwoSeatRules : public Rules {
 public:
  explicit TwoSeatRules(Geometry geometry) : geometry_(std::move(geometry)) {}

  [[nodiscard]] const Geometry& geometry() const final { return geometry_; }
  [[nodiscard]] int seatCount() const final { return 2; }
  [[nodiscard]] Seat nextSeat(const State& state) const override {
    return state.toMove == Seat::First ? Seat::Second : Seat::First;
  }

 private:
  Geometry geometry_;
};

}  // namespace tictactoe
