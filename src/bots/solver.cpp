#include "tictactoe/bots/solver.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <stdexcept>

#include "bots/inquiry.h"
#include "bots/solve_preferring.h"

namespace tictactoe {
namespace {

using Value = Verdict::Value;

Verdict verdictOfEnd(Outcome outcome, Seat mover) {
  if (!outcome.isDecisive()) return {Value::Draw};
  return {outcome.favours(mover) ? Value::Win : Value::Loss, 1};
}

/// Whether `move` leads to `verdict`, which is the exact verdict of the position.
bool achieves(Verdict verdict, Move move, ProofSearch& search) {
  const Seat mover = search.position().state().toMove;
  const Seat other = otherOf(mover);
  if (verdict.value == Value::Draw) {
    return search.askAfter(move, other, ProofSearch::kFurthestHorizon) == kNever;
  }
  const int plies = verdict.plies.value_or(0);
  return verdict.value == Value::Win ? search.askAfter(move, mover, plies) <= plies
                                     : search.askAfter(move, other, plies - 1) >= plies;
}

/// Finds a verdict for each move. The moves take turns, so that a hard one cannot use up the time
/// of the easy ones.
class MoveInquiries {
 public:
  static constexpr std::size_t kBytesPerMove = sizeof(MoveVerdict) + sizeof(Inquiry);

  /// Lists the moves in `solution`, up to `most`.
  MoveInquiries(const Position& position, std::size_t most, Solution& solution)
      : verdicts_(solution.moves) {
    for (Cell cell{0}; position.state().board.contains(cell); ++cell.index) {
      for (const Mark mark : position.rules().marksOf(position.state().toMove)) {
        if (position.check({cell, mark}) != MoveResult::Accepted) continue;
        if (verdicts_.size() == most) {
          solution.limit = Solution::Limit::Memory;
          return;
        }
        verdicts_.push_back({{cell, mark}, Verdict{}});
      }
    }
    // They all fit, so they can go in the rules' own order, which in gravity is by column.
    std::vector<Move> moves;
    position.legalMoves(moves);
    verdicts_.clear();
    for (const Move move : moves) verdicts_.push_back({move, Verdict{}});
  }

  /// Asks one more question about each open move. Returns whether any is still open.
  bool advance(ProofSearch& search) {
    const Seat mover = search.position().state().toMove;
    bool anyIsOpen = false;
    for (std::size_t i = 0; i < verdicts_.size(); ++i) {
      if (i == inquiries_.size()) inquiries_.emplace_back(/*ply=*/1);
      auto& [move, verdict] = verdicts_[i];
      if (inquiries_[i].isDone()) continue;
      search.make(move);
      const Outcome outcome = search.position().outcome();
      if (!outcome.isOver()) inquiries_[i].advance(search);
      verdict = outcome.isOver() ? verdictOfEnd(outcome, mover) : inquiries_[i].verdictFor(mover);
      anyIsOpen |= !outcome.isOver() && !inquiries_[i].isDone();
      search.unmake(move);
    }
    return anyIsOpen;
  }

 private:
  std::vector<MoveVerdict>& verdicts_;
  std::deque<Inquiry> inquiries_;
};

void requireSolvable(const Position& position) {
  if (position.rules().seatCount() > 2) {
    throw std::invalid_argument(
        "only games for two seats can be solved: with more, a seat that cannot win still decides "
        "who does");
  }
  if (position.outcome().isOver()) throw std::invalid_argument("the game is over");
}

/// Fills in `solution`. `alongside` gets a turn after each question, and returns whether it wants
/// another.
void inquire(ProofSearch& search, Solution& solution, const std::function<bool()>& alongside) {
  const Seat mover = search.position().state().toMove;
  Inquiry whole(0);
  try {
    for (bool wantsMore = true; wantsMore || !whole.isDone();) {
      if (!whole.isDone()) whole.advance(search);
      wantsMore = alongside();
    }
    if (!whole.isSettled()) solution.limit = Solution::Limit::Depth;
  } catch (const LimitReached& reached) {  // What was proved so far stands.
    if (solution.limit == Solution::Limit::None) solution.limit = reached.limit;
  }
  solution.verdict = whole.verdictFor(mover);
  if (solution.verdict.value != Value::Unknown) solution.move = whole.bestMoveFor(mover);
  solution.nodes = search.nodes();
}

}  // namespace

Solution solve(const Position& position, const SearchLimits& limits) {
  return solvePreferring({}, position, limits);
}

Solution solvePreferring(std::span<const Move> preferred, const Position& position,
                         const SearchLimits& limits) {
  requireSolvable(position);
  ProofSearch search(position, limits, memoryBytes(limits));
  Solution solution;
  inquire(search, solution, [] { return false; });
  if (solution.limit != Solution::Limit::None) return solution;

  search.allowNodes(std::max<std::uint64_t>(2 * solution.nodes, 100'000));
  try {
    const auto found = std::ranges::find_if(
        preferred, [&](Move move) { return achieves(solution.verdict, move, search); });
    if (found != preferred.end()) solution.move = *found;
  } catch (const LimitReached&) {  // NOLINT(bugprone-empty-catch): the solver's own move stands.
  }
  return solution;
}

Solution solveAll(const Position& position, const SearchLimits& limits) {
  requireSolvable(position);
  // The list gets up to three quarters of the memory, and the search all the rest.
  const std::size_t bytes = memoryBytes(limits);
  const std::size_t mostMoves =
      std::max<std::size_t>(bytes / 4 * 3 / MoveInquiries::kBytesPerMove, 1024);
  Solution solution;
  MoveInquiries moves(position, mostMoves, solution);
  const std::size_t listBytes = solution.moves.size() * MoveInquiries::kBytesPerMove;
  ProofSearch search(position, limits, bytes - std::min(bytes, listBytes));
  inquire(search, solution, [&] { return moves.advance(search); });
  return solution;
}

}  // namespace tictactoe
