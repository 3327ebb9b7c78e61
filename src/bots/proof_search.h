#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <limits>
#include <vector>

#include "bots/canonical_key.h"
#include "bots/deadline.h"
#include "bots/line_race.h"
#include "bots/transposition_table.h"
#include "tictactoe/bots/solver.h"

namespace tictactoe {

/// Thrown out of a search that ran out of time or memory. That search is then of no further use.
struct LimitReached : std::exception {
  explicit LimitReached(Solution::Limit which) : limit(which) {}
  Solution::Limit limit;
};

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

  ProofSearch(const Position& start, const SearchLimits& limits, std::size_t bytes);

  /// The game must be in progress.
  Answer ask(Seat attacker, int horizon);

  /// The ply of the answer, once the legal `move` is made. It may end the game.
  int askAfter(Move move, Seat attacker, int horizon);

  /// After this many more nodes, it throws as if its time were up.
  void allowNodes(std::uint64_t more) { mostNodes_ = nodes_ + more; }

  /// The next horizon worth asking about, once `horizon` has shown no win.
  [[nodiscard]] int horizonAfter(int horizon) const;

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

  struct MoveList {
    std::vector<RankedMove> moves;
    bool leavesMovesOut = false;  ///< Whether it lacks some that matter beyond the horizon.
  };

  int lookUpOrSearch();
  void listMoves();
  /// Call `listMoves` first.
  Answer search();
  bool settles(Move move, Answer& best);
  void searchByRank(Answer& best);
  void searchCellByCell(Answer& best);
  int plyOfWinAfter(Move move);
  void rankByLines(const LineRace& race);
  void rankByExperience();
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
  std::uint64_t mostNodes_ = std::numeric_limits<std::uint64_t>::max();

  std::vector<Move> legal_;
  std::vector<RankedMove> ranked_;
  std::vector<MoveList> listByPly_;
  std::size_t spareBytes_;  ///< What the move lists may still take.

  // For a board whose moves are too many to list.
  bool isHuge_;
  std::vector<Cell> nearCells_;
  std::vector<Move> settlerByPly_;  ///< The move that last ended a search at that ply.

  /// How often a move has ended a search, by a hash of the move.
  std::array<int, 4096> cutOffs_{};
};

}  // namespace tictactoe
