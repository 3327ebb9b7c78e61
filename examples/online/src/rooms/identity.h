#pragma once

#include <cstdint>
#include <string>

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

/// What somebody is in one room. The host is the person who opened it.
enum class Role : std::uint8_t { Host, Guest, Watcher };

constexpr Role otherPlayer(Role player) { return player == Role::Host ? Role::Guest : Role::Host; }

}  // namespace tictactoe::online
