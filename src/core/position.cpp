#include "tictactoe/core/position.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tictactoe {
namespace {

/// The output step of SplitMix64: every bit of the input stirs every bit of the result.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

}  // namespace

Position::Position(std::shared_ptr<const Rules> rules, std::unique_ptr<WinningStrategy> strategy)
    : rules_(std::move(rules)), strategy_(std::move(strategy)) {
  if (!rules_ || !strategy_) throw std::invalid_argument("a game needs rules and a strategy");
  state_.board = Board(rules_->geometry().cellCount());
  strategy_->start(rules_->geometry());
  rules_->setUp(*this);
}

Position::Position(const Position& other, std::unique_ptr<WinningStrategy> strategy)
    : Position(other.rules_, std::move(strategy)) {
  takeBackTo(0);  // The set-up marks, or the strategy would hear of them twice.
  state_ = other.state_;
  outcome_ = other.outcome_;
  boardKey_ = other.boardKey_;
  for (Cell cell{0}; cell.index < state_.board.cellCount(); ++cell.index) {
    if (!state_.board.isEmpty(cell)) strategy_->onPlaced({cell, state_.board.at(cell)});
  }
}

MoveResult Position::check(Move move) const {
  if (outcome_.isOver()) return MoveResult::GameOver;
  if (!state_.board.contains(move.cell)) return MoveResult::OffBoard;
  const bool isOpen = state_.board.isEmpty(move.cell) || rules_->reopens(state_, move.cell);
  if (!isOpen) return MoveResult::Occupied;
  const std::span<const Mark> marks = rules_->marksOf(state_.toMove);
  const bool ownMark = std::ranges::find(marks, move.mark) != marks.end();
  return ownMark && rules_->allows(state_, move) ? MoveResult::Accepted : MoveResult::NotAllowed;
}

void Position::legalMoves(std::vector<Move>& out) const {
  out.clear();
  if (!outcome_.isOver()) rules_->legalMoves(state_, out);
}

void Position::make(Move move) {
  const auto changeCount = static_cast<std::uint32_t>(changes_.size());
  checkpoints_.push_back({state_.memo.words, boardKey_, changeCount, state_.toMove});
  const void* const memoType = state_.memo.type;
  ++state_.ply;
  try {
    outcome_ = rules_->play(*this, move);
    state_.toMove = rules_->nextSeat(state_);
  } catch (...) {
    unmake();
    state_.memo.type = memoType;
    throw;
  }
  if (outcome_.kind == Outcome::Kind::Lost && rules_->seatCount() == 2) {
    outcome_ = Outcome::wonBy(outcome_.seat == Seat::First ? Seat::Second : Seat::First);
  }
}

void Position::unmake() {
  const Checkpoint& checkpoint = checkpoints_.back();
  const std::size_t changeCount = checkpoint.changeCount;
  state_.memo.words = checkpoint.memoWords;
  boardKey_ = checkpoint.boardKey;
  state_.toMove = checkpoint.toMove;
  --state_.ply;
  outcome_ = Outcome::inProgress();
  checkpoints_.pop_back();
  takeBackTo(changeCount);
}

std::span<const Position::Change> Position::changesOfLast(int moves) const {
  if (moves == 0) return {};
  const Checkpoint& beforeThem = checkpoints_[checkpoints_.size() - moves];
  return std::span(changes_).subspan(beforeThem.changeCount);
}

std::uint64_t Position::key() const {
  std::uint64_t rest = scramble((std::uint64_t{kMaxSeats} * state_.ply) + indexOf(state_.toMove));
  for (const std::uint64_t word : state_.memo.words) rest = scramble(rest ^ word);
  return boardKey_ ^ rest;
}

/// The Zobrist number of one mark on one cell.
std::uint64_t Position::keyOf(Cell cell, Mark mark) {
  if (mark == Mark::None) return 0;
  return scramble((std::uint64_t{256} * cell.index) + static_cast<unsigned char>(mark));
}

void Position::put(Cell cell, Mark mark) {
  const Mark before = state_.board.at(cell);
  changes_.push_back({cell, before});
  boardKey_ ^= keyOf(cell, before) ^ keyOf(cell, mark);
  write(cell, mark);
}

void Position::remember(Memo memo) {
  if (memo.type != state_.memo.type && memo.type != nullptr) {
    state_.memo.requireType(memo.type);
    state_.memo.type = memo.type;
  }
  state_.memo.words = memo.words;
}

bool Position::completesLine(Cell cell) const {
  return !state_.board.isEmpty(cell) && strategy_->completesLine(state_.board, cell);
}

inline void Position::takeBackTo(std::size_t changeCount) {
  while (changes_.size() > changeCount) {
    const Change change = changes_.back();
    changes_.pop_back();
    write(change.cell, change.before);
  }
}

inline void Position::write(Cell cell, Mark mark) {
  const Mark before = state_.board.at(cell);
  state_.board.set(cell, mark);
  if (before != Mark::None) strategy_->onRemoved({cell, before});
  if (mark != Mark::None) strategy_->onPlaced({cell, mark});
}

}  // namespace tictactoe
