#pragma once

#include <memory>
#include <vector>

#include "tictactoe/core/game.h"
#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe {

/// Who made each move of the history, undone ones too. Turns need not alternate, so it replays
/// them.
inline std::vector<Seat> moversOf(const Game& game) {
  // The replay ends before the game can, so it borrows the rules without owning them.
  const std::shared_ptr<const Rules> rules(std::shared_ptr<void>(), &game.rules());
  Position replay(rules, std::make_unique<LineScanStrategy>());
  std::vector<Seat> movers;
  for (const Move move : game.history().moves()) {
    movers.push_back(replay.state().toMove);
    replay.make(move);
  }
  return movers;
}

}  // namespace tictactoe
