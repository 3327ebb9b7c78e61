#pragma once

#include <array>
#include <compare>

/// What a cell holds. Each player has a mark of their own, so it also says who moved.
enum class Mark : char { None = '.', Blocked = '#', X = 'X', O = 'O', Y = 'Y', Z = 'Z' };

inline constexpr std::array kMarksOfPlayers{Mark::X, Mark::O, Mark::Y, Mark::Z};

inline char symbolOf(Mark mark) { return static_cast<char>(mark); }

/// A row and a column, counted from 0. It also serves as a step, such as {0, 1} for "to the right".
struct Coord {
  int row = 0;
  int col = 0;

  Coord operator+(Coord step) const { return {row + step.row, col + step.col}; }
  auto operator<=>(const Coord&) const = default;
};

struct Move {
  Mark mark = Mark::None;
  Coord coord;

  bool operator==(const Move&) const = default;
};

/// The answer to a command. Anything but `Accepted` is a refusal, and changed nothing.
enum class [[nodiscard]] MoveResult {
  Accepted,
  GameOver,
  NotYourTurn,
  OffBoard,
  Occupied,
  NotAllowed,  ///< A `MoveRule` forbids it.
  NoSuchMove,  ///< An undo, a redo or a jump has nowhere to go.
};
