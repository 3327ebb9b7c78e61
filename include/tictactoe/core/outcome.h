#pragma once

#include <cstdint>

#include "tictactoe/core/move.h"

namespace tictactoe {

/// Whether a game is in progress, won, lost or drawn.
struct Outcome {
  /// `Lost` names one loser and no winner. With two seats, `Position` makes it the other's win.
  enum class Kind : std::uint8_t { InProgress, Won, Lost, Drawn };

  Kind kind = Kind::InProgress;
  Seat seat = Seat::First;  ///< The winner or the loser.

  static constexpr Outcome inProgress() { return {}; }
  static constexpr Outcome wonBy(Seat winner) { return {Kind::Won, winner}; }
  static constexpr Outcome lostBy(Seat loser) { return {Kind::Lost, loser}; }
  static constexpr Outcome drawn() { return {Kind::Drawn}; }

  [[nodiscard]] constexpr bool isOver() const { return kind != Kind::InProgress; }
  [[nodiscard]] constexpr bool isDecisive() const { return isOver() && kind != Kind::Drawn; }

  /// Whether `who` won, or another seat lost.
  [[nodiscard]] constexpr bool favours(Seat who) const {
    return (kind == Kind::Won && seat == who) || (kind == Kind::Lost && seat != who);
  }

  friend bool operator==(Outcome, Outcome) = default;
};

}  // namespace tictactoe
