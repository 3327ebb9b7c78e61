#include "bots/tactics.h"

#include <algorithm>

#include "bots/search_copy.h"

namespace tictactoe {
namespace {

constexpr int kLargeBoard = 1024;

template <typename Test>
bool anyNeighbour(const Geometry& geometry, Cell cell, Test test) {
  for (int axis = 0; axis < geometry.axisCount(); ++axis) {
    for (const Cell other : {geometry.next(cell, axis), geometry.previous(cell, axis)}) {
      if (other != kNoCell && test(other)) return true;
    }
  }
  return false;
}

std::vector<Cell> cellsWorthALook(const Rules& rules, const State& state) {
  const Board& board = state.board;
  const bool everywhere = board.cellCount() <= kLargeBoard;
  std::vector<bool> near(board.cellCount());
  std::vector<Cell> cells;
  const auto add = [&](Cell cell) {
    if (!near[cell.index] && (board.isEmpty(cell) || rules.reopens(state, cell))) {
      cells.push_back(cell);
    }
    near[cell.index] = true;
    return false;
  };
  for (Cell cell{0}; cell.index < board.cellCount(); ++cell.index) {
    if (everywhere) {
      add(cell);
    } else if (!board.isEmpty(cell)) {
      add(cell);
      anyNeighbour(rules.geometry(), cell, add);
    }
  }
  return cells;
}

bool defeats(Outcome outcome, Seat seat) { return outcome.isDecisive() && !outcome.favours(seat); }

}  // namespace

Tactics::Tactics(Position& position, Deadline& deadline)
    : position_(position),
      deadline_(deadline),
      seat_(position.state().toMove),
      cells_(cellsWorthALook(position.rules(), position.state())) {
  const std::span<const Mark> marks = position.rules().marksOf(seat_);
  moves_.reserve(cells_.size() * marks.size());
  for (const Cell cell : cells_) {
    for (const Mark mark : marks) {
      if (position.rules().allows(position.state(), {cell, mark})) moves_.push_back({cell, mark});
    }
  }
}

std::optional<Move> Tactics::winningMove() {
  for (const Move move : moves_) {
    if (outcomeAfter(position_, move).favours(seat_)) return move;
    deadline_.spend(1);
    if (deadline_.passed()) break;
  }
  return std::nullopt;
}

bool Tactics::isSafe(Move move) {
  position_.make(move);
  deadline_.spend(1);
  const Outcome outcome = position_.outcome();
  const bool safe = outcome.isOver()
                        ? !defeats(outcome, seat_)
                        : position_.state().toMove == seat_ || !hasRefutation(move.cell);
  position_.unmake();
  return safe;
}

std::vector<Move> Tactics::safeMoves(Dice& dice, std::size_t most, bool nearFirst) {
  std::vector<Move> safe;
  std::vector<Move> untried = moves_;
  std::vector<Move> distant;
  while (safe.size() < most && !deadline_.passed() && !(untried.empty() && distant.empty())) {
    const bool onlyDistantLeft = untried.empty();
    const Move move = dice.draw(onlyDistantLeft ? distant : untried);
    if (nearFirst && !onlyDistantLeft && !touchesMark(move.cell)) {
      distant.push_back(move);
    } else if (isSafe(move)) {
      safe.push_back(move);
    }
  }
  return safe;
}

Move Tactics::lastResort(Move any) {
  const auto survives = [this](Move move) {
    return position_.check(move) == MoveResult::Accepted &&
           !defeats(outcomeAfter(position_, move), seat_);
  };
  if (const Move block{lastRefutation_, any.mark}; survives(block)) return block;
  if (survives(any) || deadline_.passed()) return any;
  const auto found = std::ranges::find_if(moves_, survives);
  return found == moves_.end() ? any : *found;
}

bool Tactics::isLargeBoard() const { return position_.state().board.cellCount() > kLargeBoard; }

bool Tactics::touchesMark(Cell cell) const {
  const Board& board = position_.state().board;
  return anyNeighbour(position_.rules().geometry(), cell,
                      [&](Cell other) { return !board.isEmpty(other); });
}

bool Tactics::hasRefutation(Cell played) {
  const auto refutes = [this](Cell cell) { return refutesAt(cell); };
  // A threat refutes nearly every move, so the reply that worked last time is tried first.
  if (refutes(lastRefutation_) || anyNeighbour(position_.rules().geometry(), played, refutes)) {
    return true;
  }
  if (isLargeBoard()) return std::ranges::any_of(cells_, refutes);
  // Every cell, not only `cells_`: the move may have cleared one.
  for (Cell cell{0}; cell.index < position_.state().board.cellCount(); ++cell.index) {
    if (refutes(cell)) return true;
  }
  return false;
}

bool Tactics::refutesAt(Cell cell) {
  if (deadline_.passed()) return false;
  deadline_.spend(1);
  const bool refutes =
      std::ranges::any_of(position_.rules().marksOf(position_.state().toMove), [&](Mark mark) {
        const Move reply{cell, mark};
        return position_.check(reply) == MoveResult::Accepted &&
               defeats(outcomeAfter(position_, reply), seat_);
      });
  if (refutes) lastRefutation_ = cell;
  return refutes;
}

}  // namespace tictactoe
