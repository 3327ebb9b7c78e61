#pragma once

#include <span>
#include <vector>

#include "tictactoe/core/move.h"

namespace tictactoe {

/// The moves that one seat made in a row: numbers `begin` to `end - 1` of the history.
struct TurnSpan {
  Seat seat = Seat::First;
  int begin = 0;
  int end = 0;

  friend bool operator==(TurnSpan, TurnSpan) = default;
};

/// A game's moves as people count them: a slide, or the two marks of Connect6, are one turn.
///
/// Seats need not alternate, so the turns do not follow from the moves without a replay.
class TurnList {
 public:
  /// `seat` has made move number `ply`, counted from 0, in place of that move and all later ones.
  void record(Seat seat, int ply);
  void clear() { turns_.clear(); }

  /// Every turn, the undone ones too.
  [[nodiscard]] std::span<const TurnSpan> all() const { return turns_; }

  /// How many have begun after `ply` moves. A turn that is half played counts.
  [[nodiscard]] int begunAt(int ply) const;

 private:
  std::vector<TurnSpan> turns_;
};

}  // namespace tictactoe
