#pragma once

#include <algorithm>
#include <array>

#include "bots/proof_search.h"
#include "bots/search_copy.h"

namespace tictactoe {

/// Narrows down the value of one position, a question at a time.
///
/// It asks whether either seat wins within a growing horizon, so short wins are found first. Once
/// one does, it asks for ever quicker wins until there is none.
class Inquiry {
 public:
  using Value = Verdict::Value;

  /// For the position at `ply` of a search.
  explicit Inquiry(int ply) : horizon_(ply + 1) {}

  [[nodiscard]] bool isSettled() const {
    const auto isExact = [](const Prospect& seat) { return seat.atLeast >= seat.atMost; };
    if (const Prospect* won = winner()) return isExact(*won);
    return std::ranges::all_of(seats_, isExact);
  }

  [[nodiscard]] bool isDone() const {
    return isSettled() || (winner() == nullptr && horizon_ > ProofSearch::kFurthestHorizon);
  }

  void advance(ProofSearch& search) {
    if (const Prospect* won = winner()) {
      ask(search, won == seats_.data() ? Seat::First : Seat::Second, won->atMost - 1);
      return;
    }
    const Seat mover = search.position().state().toMove;
    for (const Seat seat : {otherOf(mover), mover}) {
      if (winner() == nullptr && seats_[indexOf(seat)].atLeast <= horizon_) {
        ask(search, seat, horizon_);
      }
    }
    horizon_ = search.horizonAfter(horizon_);
  }

  [[nodiscard]] Verdict verdictFor(Seat seat) const {
    if (const Prospect* won = winner()) {
      const Value value = won == &seats_[indexOf(seat)] ? Value::Win : Value::Loss;
      return {value, isDone() ? std::optional(won->atMost) : std::nullopt};
    }
    const bool drawn = seats_[0].atLeast == kNever && seats_[1].atLeast == kNever;
    return {drawn ? Value::Draw : Value::Unknown};
  }

  /// The quickest win found for `mover`, or else the move that holds the other seat off longest.
  [[nodiscard]] Move bestMoveFor(Seat mover) const {
    const Prospect& own = seats_[indexOf(mover)];
    return winner() == &own ? own.move : seats_[1 - indexOf(mover)].move;
  }

 private:
  /// The ply at which one seat wins, and the best move known for the seat to move.
  struct Prospect {
    int atLeast = 0;
    int atMost = kNever;
    Move move;
  };

  [[nodiscard]] const Prospect* winner() const {
    for (const Prospect& seat : seats_) {
      if (seat.atMost != kNever) return &seat;
    }
    return nullptr;
  }

  void ask(ProofSearch& search, Seat seat, int horizon) {
    Prospect& prospect = seats_[indexOf(seat)];
    const ProofSearch::Answer answer = search.ask(seat, horizon);
    const bool wins = answer.ply <= horizon;
    (wins ? prospect.atMost : prospect.atLeast) = answer.ply;
    const bool suitsMover = wins == (seat == search.position().state().toMove);
    if (suitsMover || prospect.move.cell == kNoCell) prospect.move = answer.move;
    if (wins) prospect.atLeast = std::max(prospect.atLeast, search.ply() + 1);
  }

  std::array<Prospect, 2> seats_;
  int horizon_;
};

}  // namespace tictactoe
