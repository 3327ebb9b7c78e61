#include "tictactoe/core/standard_rules.h"

#include <stdexcept>
#include <utility>

namespace tictactoe {

StandardRules::StandardRules(Geometry geometry, int seatCount)
    : geometry_(std::move(geometry)), seatCount_(seatCount) {
  if (seatCount < 2 || seatCount > kMaxSeats) {
    throw std::invalid_argument("a game has 2 to 4 seats");
  }
}

std::span<const Mark> StandardRules::marksOf(Seat seat) const {
  static constexpr std::array kMarks{Mark::X, Mark::O, Mark::Y, Mark::Z};
  return std::span(kMarks).subspan(indexOf(seat), 1);
}

Outcome StandardRules::play(Turn& turn, Move move) const {
  turn.put(move.cell, move.mark);
  // The line comes first: a win on the last cell is no draw.
  if (turn.completesLine(move.cell)) return Outcome::wonBy(turn.state().toMove);
  return turn.state().board.isFull() ? Outcome::drawn() : Outcome::inProgress();
}

Seat StandardRules::nextSeat(const State& state) const {
  const int next = indexOf(state.toMove) + 1;
  return next == seatCount_ ? Seat::First : seatAt(next);
}

void StandardRules::legalMoves(const State& state, std::vector<Move>& out) const {
  const Mark mark = marksOf(state.toMove).front();
  const int cellCount = state.board.cellCount();
  for (Cell cell{0}; cell.index < cellCount; ++cell.index) {
    if (state.board.isEmpty(cell)) out.push_back({cell, mark});
  }
}

SearchHints StandardRules::searchHints() const {
  return {.mirrorColumns = true,
          .mirrorRows = true,
          .transpose = true,
          .linesAreGood = true,
          .lineRace = true};
}

}  // namespace tictactoe
