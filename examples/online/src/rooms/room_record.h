#pragma once

#include <tictactoe/variants/variant.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace tictactoe::online {

/// The last part of a room's link.
struct RoomId {
  std::string text;
  friend auto operator<=>(const RoomId&, const RoomId&) = default;
};

/// A secret that one browser made. Whoever shows it holds that browser's seats.
struct Token {
  std::string text;
  friend bool operator==(const Token&, const Token&) = default;
};

/// Who plays against the host, the person who opened the room.
enum class Opponent : std::uint8_t { SameDevice, Invited, Easy, Medium, Hard };

inline constexpr std::array kOpponentNames{"same-device", "invited", "easy", "medium", "hard"};

inline std::string nameOf(Opponent opponent) { return kOpponentNames[static_cast<int>(opponent)]; }

inline Opponent opponentNamed(const std::string& name) {
  const auto index = std::ranges::find(kOpponentNames, name) - kOpponentNames.begin();
  if (index == std::ssize(kOpponentNames)) throw std::invalid_argument("unknown opponent");
  return static_cast<Opponent>(index);
}

enum class Role : std::uint8_t { Host, Guest, Watcher };

/// What is played, and against whom.
struct GameSetup {
  std::string variant = "classic";
  Settings settings{.winLength = 3};
  Opponent opponent = Opponent::SameDevice;
  Seat hostSeat = Seat::First;

  friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

struct Person {
  Token token{};  ///< Empty while nobody has come.
  std::string name{};
  bool wantsRematch = false;

  friend bool operator==(const Person&, const Person&) = default;
};

/// All that is stored about a room. The board is not: a replay of the moves gives it.
struct RoomRecord {
  RoomId id;
  int version = 0;  ///< Grows with each change to the game. A jump back makes it grow too.
  GameSetup setup{};
  Person host{};
  Person guest{};
  std::vector<Move> moves{};
  int cursor = 0;  ///< How many of the moves are on the board.

  [[nodiscard]] bool isInvited() const { return setup.opponent == Opponent::Invited; }
  [[nodiscard]] bool awaitsGuest() const { return isInvited() && guest.token.text.empty(); }

  [[nodiscard]] Role roleOf(const Token& token) const {
    if (token == host.token) return Role::Host;
    return token == guest.token ? Role::Guest : Role::Watcher;
  }

  /// Who moves for `seat`. In a game against the computer, the computer is the guest.
  [[nodiscard]] Role roleAt(Seat seat) const {
    const bool isHosts = seat == setup.hostSeat || setup.opponent == Opponent::SameDevice;
    return isHosts ? Role::Host : Role::Guest;
  }

  [[nodiscard]] const Person& person(Role role) const { return role == Role::Host ? host : guest; }
  Person& person(Role role) { return role == Role::Host ? host : guest; }

  friend bool operator==(const RoomRecord&, const RoomRecord&) = default;
};

}  // namespace tictactoe::online
