#include "bots/proof_search.h"

#include <algorithm>
#include <stdexcept>

#include "bots/neighbours.h"
#include "bots/search_copy.h"

namespace tictactoe {
namespace {

constexpr int kMostCellsListed = 2500;

}  // namespace

ProofSearch::ProofSearch(const Position& start, const SearchLimits& limits, std::size_t bytes)
    : deadline_(limits),
      position_(searchCopy(start)),
      race_(LineRace::of(start, bytes / 8)),
      canonicalKey_(start),
      table_(bytes / 4 * 3),
      listByPly_(kFurthestHorizon + 1),
      spareBytes_(bytes / 8),
      isHuge_(!race_ && start.state().board.cellCount() > kMostCellsListed),
      nearCells_(isHuge_ ? cellsNearMarks(start) : std::vector<Cell>()),
      settlerByPly_(kFurthestHorizon + 1) {}

ProofSearch::Answer ProofSearch::ask(Seat attacker, int horizon) {
  attacker_ = attacker;
  horizon_ = horizon;
  listMoves();
  return search();
}

int ProofSearch::askAfter(Move move, Seat attacker, int horizon) {
  attacker_ = attacker;
  horizon_ = horizon;
  return plyOfWinAfter(move);
}

int ProofSearch::horizonAfter(int horizon) const {
  const bool hasFewMoves = race_ && !race_->anyCellIsPlayable();
  if (!hasFewMoves) return horizon + std::max(1, horizon / 3);
  // A horizon just short of the end costs as much as none, and proves less.
  const Board& board = position_.state().board;
  const int end = ply_ + board.cellCount() - board.markCount();
  return 4 * horizon < end ? 2 * horizon : std::max(horizon + 1, end);
}

void ProofSearch::make(Move move) {
  if (race_) race_->add(move.cell, position_.state().toMove);
  position_.make(move);
  ++ply_;
  ++nodes_;
}

void ProofSearch::unmake(Move move) {
  --ply_;
  position_.unmake();
  if (race_) race_->remove(move.cell, position_.state().toMove);
}

int ProofSearch::lookUpOrSearch() {
  if (race_) {
    const std::optional<int> soonest = race_->soonestWin(position_.state(), attacker_);
    if (!soonest) return kNever;
    if (ply_ + *soonest > horizon_) return ply_ + *soonest;
  }
  if (ply_ >= horizon_) return ply_ + 1;

  // A forced move is quicker to search than to look up, since the table is seldom in the cache.
  if (race_) listMoves();
  if (race_ && listByPly_[ply_].moves.size() == 1) return search().ply;

  // A key includes the ply, so a stored ply needs no adjusting. Each attacker has its own entries.
  const std::uint64_t key = canonicalKey_.of(position_) + indexOf(attacker_);
  WinBounds bounds = table_.find(key);
  if (bounds.atMost <= horizon_) return bounds.atMost;
  if (bounds.atLeast > horizon_) return bounds.atLeast;

  const std::uint64_t nodesBefore = nodes_;
  if (!race_) listMoves();
  const int ply = search().ply;
  (ply <= horizon_ ? bounds.atMost : bounds.atLeast) = static_cast<std::uint16_t>(ply);
  table_.store(key, bounds, nodes_ - nodesBefore);
  return ply;
}

ProofSearch::Answer ProofSearch::search() {
  Answer best{0, {}};
  if (isHuge_) {
    searchCellByCell(best);
  } else {
    searchByRank(best);
  }
  if (best.move.cell == kNoCell) {
    throw std::logic_error("the rules left a game in progress without a move");
  }
  return best;
}

/// Searches `move`, and updates `best`. Returns whether it gets the mover what it wants.
bool ProofSearch::settles(Move move, Answer& best) {
  const bool attacking = position_.state().toMove == attacker_;
  const int ply = plyOfWinAfter(move);
  if (best.move.cell == kNoCell || (attacking ? ply < best.ply : ply > best.ply)) {
    best = {ply, move};
  }
  return attacking == (ply <= horizon_);
}

void ProofSearch::searchByRank(Answer& best) {
  auto& [moves, leavesMovesOut] = listByPly_[ply_];
  if (!moves.empty() && moves.front().rank == LineRace::kCompletes) {
    best = {position_.state().toMove == attacker_ ? ply_ + 1 : kNever, moves.front().move};
    return;
  }
  for (auto next = moves.begin(); next != moves.end(); ++next) {
    // Most searches end after a move or two, so only the first few are picked out by rank.
    constexpr int kRankedPicks = 32;
    if (next - moves.begin() < kRankedPicks) {
      std::iter_swap(next, std::ranges::max_element(next, moves.end(), {}, &RankedMove::rank));
    }
    if (settles(next->move, best)) {
      if (!race_ && ++cutOffsBy(next->move) == LineRace::kBlocks) cutOffs_.fill(0);
      return;
    }
  }
  if (leavesMovesOut) best.ply = std::min(best.ply, horizon_ + 1);
}

/// Makes no list: first the move that worked last time, then cells near marks, then every cell.
void ProofSearch::searchCellByCell(Answer& best) {
  const auto settlesAt = [&](Cell cell) {
    spend(1);
    return std::ranges::any_of(position_.rules().marksOf(position_.state().toMove), [&](Mark mark) {
      return position_.check({cell, mark}) == MoveResult::Accepted && settles({cell, mark}, best);
    });
  };
  bool settled = settlesAt(settlerByPly_[ply_].cell) || std::ranges::any_of(nearCells_, settlesAt);
  for (Cell cell{0}; !settled && position_.state().board.contains(cell); ++cell.index) {
    settled = settlesAt(cell);
  }
  if (settled) settlerByPly_[ply_] = best.move;
}

int ProofSearch::plyOfWinAfter(Move move) {
  spend(1);
  make(move);
  const Outcome outcome = position_.outcome();
  const int ifOver = outcome.favours(attacker_) ? ply_ : kNever;
  const int ply = outcome.isOver() ? ifOver : lookUpOrSearch();
  unmake(move);
  return ply;
}

void ProofSearch::listMoves() {
  if (isHuge_) return;
  position_.legalMoves(legal_);
  spend(legal_.size());
  ranked_.clear();
  if (race_) {
    rankByLines(*race_);
  } else {
    rankByExperience();
  }

  std::vector<RankedMove>& moves = listByPly_[ply_].moves;
  if (ranked_.size() > moves.capacity()) {
    const std::size_t extra = (ranked_.size() - moves.capacity()) * sizeof(RankedMove);
    if (extra > spareBytes_) throw LimitReached(Solution::Limit::Memory);
    spareBytes_ -= extra;
  }
  moves = ranked_;
}

/// A win needs no alternative. Failing that, every move but a block loses at once.
///
/// Where any cell is playable, a move on no line that could be filled by the horizon is as good as
/// a pass. An extra mark never hurts in a race, so any other move is at least as good.
void ProofSearch::rankByLines(const LineRace& race) {
  const Board& board = position_.state().board;
  RankedMove top{{}, LineRace::kIdle - 1};
  for (const Move move : legal_) {
    const RankedMove ranked{move,
                            race.urgency(move.cell, position_.state().toMove, horizon_ - ply_)};
    if (ranked.rank != LineRace::kIdle) ranked_.push_back(ranked);
    if (ranked.rank > top.rank) top = ranked;
  }
  listByPly_[ply_].leavesMovesOut = top.rank < LineRace::kBlocks &&
                                    ranked_.size() < legal_.size() &&
                                    horizon_ - ply_ < board.cellCount() - board.markCount();
  if (top.rank >= LineRace::kBlocks || top.rank == LineRace::kIdle) ranked_.assign(1, top);
}

/// A move that ends the game as the mover wants needs no alternative. Otherwise, those that have
/// worked elsewhere come first.
void ProofSearch::rankByExperience() {
  const bool attacking = position_.state().toMove == attacker_;
  const bool worthALook = ply_ + 1 < horizon_;
  for (const Move move : legal_) {
    const Outcome outcome = worthALook ? outcomeAfter(position_, move) : Outcome::inProgress();
    spend(1);
    if (outcome.isOver() && outcome.favours(attacker_) == attacking) {
      ranked_.assign(1, {move, 0});
      return;
    }
    ranked_.push_back({move, outcome.isOver() ? -1 : cutOffsBy(move)});
  }
}

int& ProofSearch::cutOffsBy(Move move) {
  const std::uint64_t hash =
      Position::keyOf(move.cell, move.mark) + indexOf(position_.state().toMove);
  return cutOffs_[hash % cutOffs_.size()];
}

void ProofSearch::spend(std::size_t moves) {
  deadline_.spend(moves);
  if (deadline_.passed() || nodes_ > mostNodes_) throw LimitReached(Solution::Limit::Time);
}

}  // namespace tictactoe
