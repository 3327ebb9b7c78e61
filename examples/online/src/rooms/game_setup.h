#pragma once

#include <tictactoe/variants/variant.h>

#include <cstdint>
#include <string>

namespace tictactoe::online {

/// Who plays against the host.
enum class Opponent : std::uint8_t { SameDevice, Invited, Easy, Medium, Hard };

constexpr Seat otherSeat(Seat seat) { return seat == Seat::First ? Seat::Second : Seat::First; }

/// What is played, and against whom.
struct GameSetup {
  std::string variant = "classic";
  Settings settings{.winLength = 3};
  Opponent opponent = Opponent::SameDevice;
  Seat hostSeat = Seat::First;

  friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

}  // namespace tictactoe::online
