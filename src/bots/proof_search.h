#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <vector>

#include "bots/canonical_key.h"
#include "bots/deadline.h"
#include "bots/line_race.h"
#include "bots/transposition_table.h"

namespace tictactoe {

/// Thrown out of a search that ran out of time or memory. That search is then of no further use.
struct LimitReached : std::exception {};

/// Answers one kind of question exactly: can this seat force a win by that ply?
///
/// This is alpha-beta with a window of no width, so every cut-off is as early as it can be. Plies
/// are counted from the position that it was given.
class ProofSearch {
 public:
  static constexpr int kFurthestHorizon = 1000;

  struct Answer {
    /// At most the horizon: the attacker wins by this ply. Beyond it: no win comes before this ply,
    /// which may be `kNever`.
    int ply;
    /// If the answer suits the seat to move, the move that brings it about.
    Move move;
  };

  ProofSearch(const Position& start, const SearchLimits& limits);

  /// The game must be in progress.
  Answer ask(Seat attacker, int horizon);

  /// Moves the position that questions are about.
  void make(Move move);
  void unmake(Move move);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] int ply() const { return ply_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct RankedMove {
    Move move;
    int rank;
  };

  int lookUpOrSearch();
  Answer search();
  int plyOfWinAfter(Move move);
  std::vector<RankedMove>& rankedMoves();
  void rankByLines(const LineRace& race, std::vector<RankedMove>& moves) const;
  void rankByExperience(std::vector<RankedMove>& moves);
  int& cutOffsBy(Move move);
  void spend(std::size_t moves);

  Deadline deadline_;
  Position position_;
  std::optional<LineRace> race_;
  CanonicalKey canonicalKey_;
  TranspositionTable table_;

  Seat attacker_ = Seat::First;
  int horizon_ = 0;
  int ply_ = 0;
  std::uint64_t nodes_ = 0;

  std::vector<Move> legal_;
  std::vector<std::vector<RankedMove>> movesByPly_;
  std::size_t spareBytes_;  ///< What the move lists may still take.

  /// How often a move has ended a search, by a hash of the move.
  std::array<int, 4096> cutOffs_{};
};

}  // namespace tictactoe
