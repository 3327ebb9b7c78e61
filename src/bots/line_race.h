#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tictactoe/core/position.h"

namespace tictactoe {

/// Follows the lines that each of two seats can still make, in games with `SearchHints::lineRace`.
///
/// That tells the solver which moves are forced, which to try first, and when a win is out of
/// reach.
class LineRace {
 public:
  static constexpr int kCompletes = 1 << 30;
  static constexpr int kBlocks = 1 << 29;

  /// Nothing if the rules make no such promise, or if the board is too large to be worth it.
  static std::optional<LineRace> of(const Position& position);

  void add(Cell cell, Seat seat) { change(cell, indexOf(seat), +1); }
  void remove(Cell cell, Seat seat) { change(cell, indexOf(seat), -1); }

  /// How much `cell` matters to `seat`. `kCompletes` if it wins, `kBlocks` if it stops a win.
  [[nodiscard]] int urgency(Cell cell, Seat seat) const;

  /// The fewest plies in which `seat` could force a win, or nothing if it never can.
  [[nodiscard]] std::optional<int> soonestWin(const State& state, Seat seat) const;

 private:
  static constexpr int kLongestLine = 16;

  explicit LineRace(const Position& position);
  void change(Cell cell, int seat, int amount);

  int winLength_;
  bool anyCellIsPlayable_;
  std::vector<std::vector<int>> linesThrough_;      ///< By cell.
  std::vector<std::array<std::uint8_t, 2>> marks_;  ///< By line, then seat.

  /// By seat, then its marks in the line.
  std::array<std::array<int, kLongestLine + 1>, 2> open_{};
};

}  // namespace tictactoe
