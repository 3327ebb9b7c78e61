#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "tictactoe/core/board.h"

namespace tictactoe {

/// Extra state that a variant needs besides the marks, such as a score. It holds one small struct.
///
/// It is undone and hashed with the board. A game starts with every field zero, whatever the
/// struct's own initialisers say. A game has one memo, of one type: to read or write it as another
/// throws `std::logic_error`.
struct Memo {
  std::array<std::uint64_t, 2> words{};
  const void* type = nullptr;  ///< Tells which struct it holds. Null until one is first written.

  template <typename Notes>
  [[nodiscard]] static Memo of(const Notes& notes) {
    static_assert(sizeof(Notes) <= sizeof(words), "a memo holds 16 bytes");
    static_assert(std::has_unique_object_representations_v<Notes>, "padding would spoil the hash");
    Memo memo{.type = &kTagOf<Notes>};
    std::memcpy(memo.words.data(), &notes, sizeof(Notes));
    return memo;
  }

  template <typename Notes>
  [[nodiscard]] Notes as() const {
    static_assert(sizeof(Notes) <= sizeof(words) && std::is_trivially_copyable_v<Notes>);
    requireType(&kTagOf<Notes>);
    Notes notes{};
    std::memcpy(static_cast<void*>(&notes), words.data(), sizeof(Notes));
    return notes;
  }

  /// Throws if it holds a struct of some other type.
  void requireType(const void* wanted) const {
    if (type != wanted && type != nullptr) refuseSecondType();
  }

  friend bool operator==(const Memo& one, const Memo& other) { return one.words == other.words; }

 private:
  /// Only its address matters, which differs from type to type.
  template <typename Notes>
  static constexpr char kTagOf = 0;

  [[noreturn]] static void refuseSecondType();
};

/// All that `Rules` may read about a game.
struct State {
  Board board;
  Seat toMove = Seat::First;
  int ply = 0;  ///< How many moves have been made.
  Memo memo{};

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace tictactoe
