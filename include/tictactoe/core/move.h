#pragma once

#include <compare>
#include <cstdint>

namespace tictactoe {

/// A place on the board. `Geometry` turns rows and columns into cells and back.
struct Cell {
  int index = -1;
  friend auto operator<=>(Cell, Cell) = default;
};

/// Any place off the board.
inline constexpr Cell kNoCell{};

/// What a cell holds. Its value is its symbol, so a variant can add its own: `Mark{'7'}`.
enum class Mark : char { None = '.', X = 'X', O = 'O', Y = 'Y', Z = 'Z' };

constexpr char symbolOf(Mark mark) { return static_cast<char>(mark); }

/// Who moves. A seat is not a mark: in some variants two seats place the same one.
enum class Seat : std::uint8_t { First, Second, Third, Fourth };

inline constexpr int kMaxSeats = 4;

constexpr int indexOf(Seat seat) { return static_cast<int>(seat); }
constexpr Seat seatAt(int index) { return static_cast<Seat>(index); }

struct Move {
  Cell cell;
  Mark mark = Mark::None;
  friend bool operator==(Move, Move) = default;
};

/// The answer to a command. Anything but `Accepted` is a refusal, and changed nothing.
enum class [[nodiscard]] MoveResult : std::uint8_t {
  Accepted,
  GameOver,
  OffBoard,
  Occupied,
  NotAllowed,  ///< The rules forbid it, or the mark is not the mover's.
  NoSuchMove,  ///< An undo, redo or jump has nowhere to go.
  Busy,        ///< The command came from inside an observer's callback.
};

}  // namespace tictactoe
