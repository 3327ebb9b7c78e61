#pragma once

// "Some cells cannot be played."
//
// A blocked cell stays empty, so no line runs through it. The board never fills, and the game is
// drawn when no legal move is left.

#include <set>
#include <utility>

#include "../complete/src/move_rule.h"

class BlockedCells final : public MoveRule {
 public:
  explicit BlockedCells(std::set<Coord> blocked) : blocked_(std::move(blocked)) {}

  bool allows(const Board& /*board*/, const MoveHistory& /*history*/, Move move) const override {
    return !blocked_.contains(move.coord);
  }

 private:
  std::set<Coord> blocked_;
};
