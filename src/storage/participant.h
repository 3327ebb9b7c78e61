#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tictactoe {

enum class PlayerKind : std::uint8_t { Human, Random, Easy, Medium, Hard };

inline constexpr std::array<std::string_view, 5> kPlayerKindNames{"human", "random", "easy",
                                                                  "medium", "hard"};

inline std::string_view nameOf(PlayerKind kind) {
  return kPlayerKindNames[static_cast<std::size_t>(kind)];
}

/// Throws `InputError`, and lists the kinds, if there is none of this name.
PlayerKind playerKindNamed(std::string_view name);

/// Who sits in a seat.
struct Participant {
  static constexpr std::size_t kLongestName = 1000;  ///< In bytes.

  PlayerKind kind = PlayerKind::Human;
  std::string name{};  ///< As the user gave it, so not safe to print. May be empty.

  friend bool operator==(const Participant&, const Participant&) = default;
};

}  // namespace tictactoe
