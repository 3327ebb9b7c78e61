#pragma once

// "Call a draw as soon as nobody can win."
//
// A line that holds two different marks is dead. This rule allows no move once every line is dead,
// and a game with no legal move is a draw.
//
// It looks at the lines afresh each time, which suits a small board. For a large one, keep a count
// of the dead lines: only those through the last move can die.

#include "../complete/src/line_scan_strategy.h"
#include "../complete/src/move_rule.h"

class EarlyDraw final : public MoveRule {
 public:
  explicit EarlyDraw(int winLength) : winLength_(winLength) {}

  bool allows(const Board& board, const MoveHistory& /*history*/, Move /*move*/) const override {
    for (const Coord start : board.allCells()) {
      for (const Coord step : kDirections) {
        if (canStillBeWon(board, start, step)) return true;
      }
    }
    return false;
  }

 private:
  bool canStillBeWon(const Board& board, Coord start, Coord step) const {
    std::set<Mark> marks;
    Coord coord = start;
    for (int count = 0; count < winLength_; ++count) {
      if (!board.contains(coord)) return false;
      if (!board.isEmpty(coord)) marks.insert(board.at(coord));
      coord = coord + step;
    }
    return marks.size() <= 1;
  }

  int winLength_;
};
