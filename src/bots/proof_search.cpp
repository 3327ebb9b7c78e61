#include "bots/proof_search.h"

#include <algorithm>

#include "bots/search_copy.h"

namespace tictactoe {

ProofSearch::ProofSearch(const Position& start, const SearchLimits& limits)
    : deadline_(limits),
      position_(searchCopy(start)),
      race_(LineRace::of(start)),
      canonicalKey_(start.rules()),
      table_(memoryBytes(limits) / 4 * 3),
      movesByPly_(kFurthestHorizon + 1),
      spareBytes_(memoryBytes(limits) / 8) {}

ProofSearch::Answer ProofSearch::ask(Seat attacker, int horizon) {
  attacker_ = attacker;
  horizon_ = horizon;
  return search();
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

  // A key includes the ply, so a stored ply needs no adjusting. Each attacker has its own entries.
  const std::uint64_t key = canonicalKey_.of(position_) + indexOf(attacker_);
  WinBounds bounds = table_.find(key);
  if (bounds.atMost <= horizon_) return bounds.atMost;
  if (bounds.atLeast > horizon_) return bounds.atLeast;

  const std::uint64_t nodesBefore = nodes_;
  const int ply = search().ply;
  (ply <= horizon_ ? bounds.atMost : bounds.atLeast) = static_cast<std::uint16_t>(ply);
  table_.store(key, bounds, nodes_ - nodesBefore);
  return ply;
}

ProofSearch::Answer ProofSearch::search() {
  const bool attacking = position_.state().toMove == attacker_;
  std::vector<RankedMove>& moves = rankedMoves();
  Answer best{attacking ? kNever : 0, moves.front().move};

  for (auto next = moves.begin(); next != moves.end(); ++next) {
    // Most searches end after a move or two, so only the first few are picked out by rank.
    constexpr int kRankedPicks = 32;
    if (next - moves.begin() < kRankedPicks) {
      std::iter_swap(next, std::ranges::max_element(next, moves.end(), {}, &RankedMove::rank));
    }
    const int ply = plyOfWinAfter(next->move);
    if (attacking == (ply <= horizon_)) {
      if (!race_ && ++cutOffsBy(next->move) == LineRace::kBlocks) cutOffs_.fill(0);
      return {ply, next->move};
    }
    if (attacking ? ply < best.ply : ply > best.ply) best = {ply, next->move};
  }
  return best;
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

std::vector<ProofSearch::RankedMove>& ProofSearch::rankedMoves() {
  position_.legalMoves(legal_);
  if (legal_.empty()) throw std::logic_error("the rules left a game in progress without a move");
  spend(legal_.size());

  std::vector<RankedMove>& moves = movesByPly_[ply_];
  if (legal_.size() > moves.capacity()) {
    const std::size_t extra = (legal_.size() - moves.capacity()) * sizeof(RankedMove);
    if (extra > spareBytes_) throw LimitReached();
    spareBytes_ -= extra;
    moves.reserve(legal_.size());
  }
  moves.clear();
  if (race_) {
    rankByLines(*race_, moves);
  } else {
    rankByExperience(moves);
  }
  return moves;
}

/// A win needs no alternative. Failing that, every move but a block loses at once.
void ProofSearch::rankByLines(const LineRace& race, std::vector<RankedMove>& moves) const {
  RankedMove top{{}, -1};
  for (const Move move : legal_) {
    moves.push_back({move, race.urgency(move.cell, position_.state().toMove)});
    if (moves.back().rank > top.rank) top = moves.back();
  }
  if (top.rank >= LineRace::kBlocks) moves.assign(1, top);
}

/// A move that ends the game as the mover wants needs no alternative. Otherwise, those that have
/// worked elsewhere come first.
void ProofSearch::rankByExperience(std::vector<RankedMove>& moves) {
  const bool attacking = position_.state().toMove == attacker_;
  const bool worthALook = ply_ + 1 < horizon_;
  for (const Move move : legal_) {
    const Outcome outcome = worthALook ? outcomeAfter(position_, move) : Outcome::inProgress();
    spend(1);
    if (outcome.isOver() && outcome.favours(attacker_) == attacking) {
      moves.assign(1, {move, 0});
      return;
    }
    moves.push_back({move, outcome.isOver() ? -1 : cutOffsBy(move)});
  }
}

int& ProofSearch::cutOffsBy(Move move) {
  const std::uint64_t hash =
      Position::keyOf(move.cell, move.mark) + indexOf(position_.state().toMove);
  return cutOffs_[hash % cutOffs_.size()];
}

void ProofSearch::spend(std::size_t moves) {
  deadline_.spend(moves);
  if (deadline_.passed()) throw LimitReached();
}

}  // namespace tictactoe
