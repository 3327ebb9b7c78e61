#include "tictactoe/core/turn_list.h"

#include <algorithm>

namespace tictactoe {

void TurnList::record(Seat seat, int ply) {
  while (!turns_.empty() && turns_.back().begin >= ply) turns_.pop_back();
  if (!turns_.empty()) turns_.back().end = ply;

  if (turns_.empty() || turns_.back().seat != seat) turns_.push_back({seat, ply});
  turns_.back().end = ply + 1;
}

int TurnList::begunAt(int ply) const {
  const auto firstNotBegun = std::ranges::lower_bound(turns_, ply, {}, &TurnSpan::begin);
  return static_cast<int>(firstNotBegun - turns_.begin());
}

}  // namespace tictactoe
