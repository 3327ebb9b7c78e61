#pragma once

#include <memory>

#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/position.h"

namespace tictactoe {

/// A position to try moves on. Line-scan needs no set-up, which matters on a large board.
inline Position searchCopy(const Position& position) {
  return {position, std::make_unique<LineScanStrategy>()};
}

/// How the game would stand after the legal `move`.
inline Outcome outcomeAfter(Position& position, Move move) {
  position.make(move);
  const Outcome outcome = position.outcome();
  position.unmake();
  return outcome;
}

}  // namespace tictactoe
