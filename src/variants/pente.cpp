#include "variants/pente.h"

#include <algorithm>
#include <array>

namespace tictactoe {
namespace {

struct Captures {
  std::array<int, 2> pairs;  ///< By seat.
  int pairsToWin;            ///< For the look, which has only the state.
};

}  // namespace

Outcome Pente::play(Turn& turn, Move move) const {
  const State& state = turn.state();
  const Mark theirs = marksOf(nextSeat(state)).front();
  const auto holds = [&](Coord at, Mark mark) {
    const Cell cell = geometry().cellAt(at);
    return cell != kNoCell && state.board.at(cell) == mark;
  };

  auto captures = state.memo.as<Captures>();
  int& pairs = captures.pairs[indexOf(state.toMove)];
  const Coord from = geometry().coordOf(move.cell);
  for (const Coord axis : kFlatAxes) {
    for (const Coord step : {axis, Coord{-axis.row, -axis.col}}) {
      const Coord first = from + step;
      const Coord second = first + step;
      if (holds(first, theirs) && holds(second, theirs) && holds(second + step, move.mark)) {
        turn.put(geometry().cellAt(first), Mark::None);
        turn.put(geometry().cellAt(second), Mark::None);
        ++pairs;
      }
    }
  }
  captures.pairsToWin = pairsToWin_;
  turn.remember(Memo::of(captures));

  const Outcome outcome = inner().play(turn, move);
  return pairs >= pairsToWin_ ? Outcome::wonBy(state.toMove) : outcome;
}

SearchHints Pente::searchHints() const {
  SearchHints hints = inner().searchHints();
  hints.lineRace = false;
  return hints;
}

int Pente::pairsOf(const State& state, Seat seat) {
  return state.memo.as<Captures>().pairs[indexOf(seat)];
}

std::string Pente::whyEnded(const Position& position) {
  const auto captures = position.state().memo.as<Captures>();
  if (std::ranges::max(captures.pairs) < captures.pairsToWin) return "";
  return captures.pairsToWin == 1 ? "{mover} reached 1 captured pair{which-loses}."
                                  : "{mover} reached {pairs} captured pairs{which-loses}.";
}

}  // namespace tictactoe
