#include "tictactoe/bots/solver.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "bots/proof_search.h"
#include "bots/search_copy.h"

namespace tictactoe {
namespace {

using Value = Verdict::Value;

/// Narrows down the value of one position, a question at a time.
///
/// It asks whether either seat wins within a growing horizon, so short wins are found first. Once
/// one does, it asks for ever quicker wins until there is none.
class Inquiry {
 public:
  explicit Inquiry(int ply) : horizon_(ply + 1) {}

  [[nodiscard]] bool isDone() const {
    const auto isExact = [](const Prospect& seat) { return seat.atLeast >= seat.atMost; };
    if (const Prospect* won = winner()) return isExact(*won);
    return std::ranges::all_of(seats_, isExact) || horizon_ > ProofSearch::kFurthestHorizon;
  }

  void advance(ProofSearch& search) {
    if (const Prospect* won = winner()) {
      ask(search, won == seats_.data() ? Seat::First : Seat::Second, won->atMost - 1);
      return;
    }
    for (const Seat seat : {Seat::First, Seat::Second}) {
      if (winner() == nullptr && seats_[indexOf(seat)].atLeast <= horizon_) {
        ask(search, seat, horizon_);
      }
    }
    horizon_ += std::max(1, horizon_ / 3);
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

  std::array<Prospect, 2> seats_{};
  int horizon_;
};

/// A move whose verdict is still open.
struct OpenMove {
  std::size_t index;
  Inquiry inquiry{1};
};

Verdict verdictOfEnd(Outcome outcome, Seat mover) {
  if (!outcome.isDecisive()) return {Value::Draw};
  return {outcome.favours(mover) ? Value::Win : Value::Loss, 1};
}

/// Lists the moves in `verdicts`, and returns those that do not end the game.
std::vector<OpenMove> listMoves(const Position& position, std::vector<MoveVerdict>& verdicts) {
  Position copy = searchCopy(position);
  std::vector<Move> moves;
  copy.legalMoves(moves);
  std::vector<OpenMove> open;
  open.reserve(moves.size());
  verdicts.reserve(moves.size());
  for (const Move move : moves) {
    const Outcome outcome = outcomeAfter(copy, move);
    if (!outcome.isOver()) open.push_back({verdicts.size()});
    verdicts.push_back(
        {move, outcome.isOver() ? verdictOfEnd(outcome, position.state().toMove) : Verdict{}});
  }
  return open;
}

Solution solveWith(const Position& position, const SearchLimits& limits, bool everyMove) {
  if (position.rules().seatCount() > 2) {
    throw std::invalid_argument(
        "only games for two seats can be solved: with more, a seat that cannot win still decides "
        "who does");
  }
  if (position.outcome().isOver()) throw std::invalid_argument("the game is over");

  const Seat mover = position.state().toMove;
  ProofSearch search(position, limits);
  Solution solution;
  Inquiry whole(0);
  std::vector<OpenMove> open =
      everyMove ? listMoves(position, solution.moves) : std::vector<OpenMove>{};
  try {
    // In turns, so that one hard move cannot use up the time of the easy ones.
    while (!whole.isDone() || !open.empty()) {
      if (!whole.isDone()) whole.advance(search);
      for (auto& [index, inquiry] : open) {
        MoveVerdict& entry = solution.moves[index];
        search.make(entry.move);
        inquiry.advance(search);
        search.unmake(entry.move);
        entry.verdict = inquiry.verdictFor(mover);
      }
      std::erase_if(open, [](const OpenMove& move) { return move.inquiry.isDone(); });
    }
  } catch (const LimitReached&) {  // NOLINT(bugprone-empty-catch): what was proved so far stands.
  }

  solution.verdict = whole.verdictFor(mover);
  if (solution.verdict.value != Value::Unknown) solution.move = whole.bestMoveFor(mover);
  solution.nodes = search.nodes();
  return solution;
}

}  // namespace

Solution solve(const Position& position, const SearchLimits& limits) {
  return solveWith(position, limits, /*everyMove=*/false);
}

Solution solveAll(const Position& position, const SearchLimits& limits) {
  return solveWith(position, limits, /*everyMove=*/true);
}

}  // namespace tictactoe
