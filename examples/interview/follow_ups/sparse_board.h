#pragma once

// "What if the board is huge, or has no edges?"
//
// Store only the marks, in a map. Memory is then O(moves), and a line scan still needs only the
// neighbours of the last move. There is no draw, and no list of legal moves.
//
// `Board` is a plain class with no interface, so this follow-up replaces it, and `Game` with it.

#include <map>

#include "../complete/src/line_scan_strategy.h"

class SparseGame {
 public:
  /// Far enough from the largest `int` that a step along a line cannot overflow.
  static constexpr int kFarthest = 1'000'000'000;

  explicit SparseGame(int winLength) : winLength_(winLength) {}

  MoveResult play(Coord coord) {
    if (winner_ != Mark::None) return MoveResult::GameOver;
    if (!isInRange(coord.row) || !isInRange(coord.col)) return MoveResult::OffBoard;
    if (marks_.contains(coord)) return MoveResult::Occupied;

    const Mark mark = marks_.size() % 2 == 0 ? Mark::X : Mark::O;
    marks_.emplace(coord, mark);
    if (completesLine(coord)) winner_ = mark;
    return MoveResult::Accepted;
  }

  Mark winner() const { return winner_; }

 private:
  static bool isInRange(int number) { return -kFarthest <= number && number <= kFarthest; }

  bool completesLine(Coord coord) const {
    for (const Coord step : kDirections) {
      const int ahead = countFrom(coord, step);
      const int behind = countFrom(coord, {-step.row, -step.col});
      if (behind + 1 + ahead >= winLength_) return true;
    }
    return false;
  }

  int countFrom(Coord coord, Coord step) const {
    int count = 0;
    Coord next = coord + step;
    while (marks_.contains(next) && marks_.at(next) == marks_.at(coord)) {
      ++count;
      next = next + step;
    }
    return count;
  }

  int winLength_;
  std::map<Coord, Mark> marks_;  // A hash table would make a look-up O(1) on average.
  Mark winner_ = Mark::None;
};
