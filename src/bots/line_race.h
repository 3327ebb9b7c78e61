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
  static constexpr int kIdle = -2;

  /// Nothing if the rules make no such promise, or if the board needs more than `bytes`.
  static std::optional<LineRace> of(const Position& position, std::size_t bytes);

  [[nodiscard]] bool anyCellIsPlayable() const { return anyCellIsPlayable_; }

  void add(Cell cell, Seat seat) { change(cell, +contentsWith(1, seat)); }
  void remove(Cell cell, Seat seat) { change(cell, -contentsWith(1, seat)); }

  /// How much `cell` matters to `seat`. `kCompletes` if it wins, `kBlocks` if it stops a win.
  /// `kIdle` if any cell is playable, and no line through this one can be filled within `plies`.
  [[nodiscard]] int urgency(Cell cell, Seat seat, int plies) const;

  /// The fewest plies in which `seat` could force a win, or nothing if it never can.
  [[nodiscard]] std::optional<int> soonestWin(const State& state, Seat seat) const;

 private:
  static constexpr int kLongestLine = 16;

  /// A line's contents are one number: the first seat's marks, plus `kBase` times the second's.
  static constexpr int kBase = kLongestLine + 1;
  static constexpr int kContents = kBase * kBase;
  static constexpr int contentsWith(int marks, Seat seat) {
    return seat == Seat::First ? marks : marks * kBase;
  }

  /// Of one line or several, for one seat. Bit K is set if a line holds K marks of that side alone.
  struct Survey {
    std::uint16_t own = 0;
    std::uint16_t other = 0;
    int weight = 0;
  };

  explicit LineRace(const Position& position);
  [[nodiscard]] Survey survey(Cell cell, Seat seat) const;
  void change(Cell cell, int amount);

  int winLength_;
  int cols_;
  bool anyCellIsPlayable_;
  std::vector<std::vector<int>> linesThrough_;              ///< By cell.
  std::vector<std::uint16_t> contents_;                     ///< By line.
  std::array<int, kContents> linesWith_{};                  ///< By contents.
  std::array<std::array<Survey, kContents>, 2> surveys_{};  ///< By seat, then contents.
};

}  // namespace tictactoe
