#include "variants/sos.h"

#include <array>

namespace tictactoe {
namespace {

constexpr Mark kS{'S'};
constexpr std::array kLetters{kS, Mark::O};

struct Scores {
  std::array<int, 2> bySeat;
  int ofLastMove;
};

/// The cell may be the middle of an SOS, or either of its ends.
int wordsThrough(const Geometry& geometry, const Board& board, Cell cell) {
  const auto holds = [&](Cell at, Mark mark) { return at != kNoCell && board.at(at) == mark; };
  int words = 0;
  for (int axis = 0; axis < geometry.axisCount(); ++axis) {
    for (const Cell middle : {geometry.previous(cell, axis), cell, geometry.next(cell, axis)}) {
      if (holds(middle, Mark::O) && holds(geometry.previous(middle, axis), kS) &&
          holds(geometry.next(middle, axis), kS)) {
        ++words;
      }
    }
  }
  return words;
}

}  // namespace

std::span<const Mark> Sos::marksOf(Seat /*seat*/) const { return kLetters; }

Outcome Sos::play(Turn& turn, Move move) const {
  const State& state = turn.state();
  turn.put(move.cell, move.mark);
  auto scores = state.memo.as<Scores>();
  scores.ofLastMove = wordsThrough(geometry(), state.board, move.cell);
  scores.bySeat[indexOf(state.toMove)] += scores.ofLastMove;
  turn.remember(Memo::of(scores));

  if (!state.board.isFull()) return Outcome::inProgress();
  const auto [first, second] = scores.bySeat;
  if (first == second) return Outcome::drawn();
  return Outcome::wonBy(first > second ? Seat::First : Seat::Second);
}

Seat Sos::nextSeat(const State& state) const {
  return state.memo.as<Scores>().ofLastMove > 0 ? state.toMove : TwoSeatRules::nextSeat(state);
}

int Sos::scoreOf(const State& state, Seat seat) {
  return state.memo.as<Scores>().bySeat[indexOf(seat)];
}

bool Sos::hasScored(const Position& position, Cell cell) {
  return wordsThrough(position.rules().geometry(), position.state().board, cell) > 0;
}

std::string Sos::prompt(const State& state) {
  return state.memo.as<Scores>().ofLastMove > 0 ? "you scored, so move again" : "";
}

std::string Sos::whyEnded(const Position& position) {
  const auto [first, second] = position.state().memo.as<Scores>().bySeat;
  if (first == second) return "The board is full, and the scores are equal.";
  const Seat leader = first > second ? Seat::First : Seat::Second;
  return position.outcome().favours(leader) ? "The board is full, and the higher score wins."
                                            : "The board is full, and the higher score loses.";
}

}  // namespace tictactoe
