#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "tictactoe/core/geometry.h"

namespace tictactoe {

/// One command of a script, as written. Whether it is legal is for the game to say.
struct Command {
  enum class Kind : std::uint8_t { Place, Drop, Reset, Undo, Redo, Jump };

  Kind kind = Kind::Place;
  Coord coord{};           ///< For `Place`. A `Drop` has only its column.
  Mark mark = Mark::None;  ///< If one was written.
  int ply = 0;             ///< For `Jump`.

  [[nodiscard]] bool isMove() const { return kind == Kind::Place || kind == Kind::Drop; }
  friend bool operator==(const Command&, const Command&) = default;
};

using CommandSink = std::function<void(const Command&)>;

/// How moves are written in one game.
struct Dialect {
  bool hasLayers = false;
  bool byColumn = false;
  bool needsMark = false;
  std::string marks = "XO";  ///< The symbols in use.
  int origin = 0;            ///< The number of the first row, column and layer.
  int cols = 0;

  [[nodiscard]] std::size_t numbersInCell() const { return hasLayers ? 3 : 2; }

  [[nodiscard]] int indexOf(int number) const { return number < 0 ? number : number - origin; }

  /// Takes `numbersInCell()` numbers as they are written: the layer comes first.
  [[nodiscard]] Coord coordOf(std::span<const int> numbers) const {
    if (hasLayers) {
      return {.row = indexOf(numbers[1]), .col = indexOf(numbers[2]), .layer = indexOf(numbers[0])};
    }
    return {.row = indexOf(numbers[0]), .col = indexOf(numbers[1])};
  }

  /// A move in this dialect, for messages.
  [[nodiscard]] std::string example() const {
    const std::string cell = hasLayers ? "0,1,2" : "1,2";
    return (byColumn ? "3" : cell) + (needsMark ? "=" + marks.substr(0, 1) : "");
  }
};

}  // namespace tictactoe
