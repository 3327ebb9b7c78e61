#pragma once

#include <cstdint>
#include <random>
#include <string>

namespace tictactoe::online {

/// The last part of a room's link.
struct RoomId {
  std::string text;
  friend auto operator<=>(const RoomId&, const RoomId&) = default;
};

/// The secret of one browser. Whoever shows it holds that browser's seats.
struct Token {
  std::string text;
  friend bool operator==(const Token&, const Token&) = default;
};

/// A secret that moves one seat to whoever shows it, once.
struct SeatKey {
  std::string text;
  friend bool operator==(const SeatKey&, const SeatKey&) = default;
};

/// Five bits for each letter, from the system's secure source, so that nobody can guess it.
inline std::string randomText(std::size_t length) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz234567";
  std::random_device random;
  std::string text(length, ' ');
  for (char& letter : text) letter = kLetters[random() % kLetters.size()];
  return text;
}

/// What somebody is in one room. The host is the person who opened it.
enum class Role : std::uint8_t { Host, Guest, Watcher };

constexpr Role otherPlayer(Role player) { return player == Role::Host ? Role::Guest : Role::Host; }

}  // namespace tictactoe::online
