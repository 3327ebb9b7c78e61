#pragma once

// "Make the marks fall, as in Connect Four."
//
//   Game game(Board(6, 7), players, std::make_unique<LineScanStrategy>(4),
//             {std::make_shared<Gravity>()});

#include "../complete/src/move_rule.h"

/// A mark must rest on the bottom row, or on a cell that is not empty.
class Gravity final : public MoveRule {
 public:
  bool allows(const Board& board, const MoveHistory& /*history*/, Move move) const override {
    const Coord below = move.coord + Coord{1, 0};
    const bool isOnBottomRow = !board.contains(below);
    return isOnBottomRow || !board.isEmpty(below);
  }
};
