#include "bots/line_race.h"

#include "tictactoe/core/lines.h"

namespace tictactoe {
namespace {

int emptyCells(const Board& board) { return board.cellCount() - board.markCount(); }

int legalMoveCount(const Position& position) {
  std::vector<Move> moves;
  position.legalMoves(moves);
  return static_cast<int>(moves.size());
}

}  // namespace

std::optional<LineRace> LineRace::of(const Position& position) {
  constexpr int kLargestRace = 2500;
  const Rules& rules = position.rules();
  const bool fits =
      rules.geometry().cellCount() <= kLargestRace && rules.geometry().winLength() <= kLongestLine;
  if (!fits || rules.seatCount() != 2 || !rules.searchHints().lineRace) return std::nullopt;
  return LineRace(position);
}

LineRace::LineRace(const Position& position)
    : winLength_(position.rules().geometry().winLength()),
      anyCellIsPlayable_(legalMoveCount(position) == emptyCells(position.state().board)),
      linesThrough_(position.state().board.cellCount()) {
  const Lines lines(position.rules().geometry());
  marks_.resize(lines.count());
  open_[0][0] = open_[1][0] = lines.count();

  const Board& board = position.state().board;
  for (Cell cell{0}; cell.index < board.cellCount(); ++cell.index) {
    for (const Lines::Range range : lines.through(cell)) {
      for (int line = range.begin; line < range.end; ++line) {
        linesThrough_[cell.index].push_back(line);
      }
    }
    // A set-up mark that belongs to neither seat counts for both, and so blocks both.
    const auto holdsMarkOf = [&](Seat seat) {
      return board.at(cell) == position.rules().marksOf(seat).front();
    };
    if (!board.isEmpty(cell) && !holdsMarkOf(Seat::Second)) add(cell, Seat::First);
    if (!board.isEmpty(cell) && !holdsMarkOf(Seat::First)) add(cell, Seat::Second);
  }
}

void LineRace::change(Cell cell, int seat, int amount) {
  const int other = 1 - seat;
  for (const int line : linesThrough_[cell.index]) {
    const int before = marks_[line][seat];
    const int after = before + amount;
    const int theirs = marks_[line][other];
    marks_[line][seat] = static_cast<std::uint8_t>(after);
    const int openToUs = static_cast<int>(theirs == 0);
    open_[seat][before] -= openToUs;
    open_[seat][after] += openToUs;
    open_[other][theirs] += static_cast<int>(after == 0) - static_cast<int>(before == 0);
  }
}

int LineRace::urgency(Cell cell, Seat seat) const {
  int total = 0;
  int longestOwn = 0;
  int longestOther = 0;
  for (const int line : linesThrough_[cell.index]) {
    const int own = marks_[line][indexOf(seat)];
    const int other = marks_[line][1 - indexOf(seat)];
    const int ownWeight = static_cast<int>(other == 0) << own;
    const int otherWeight = static_cast<int>(own == 0) << other;
    total += ownWeight + otherWeight;
    longestOwn |= ownWeight;
    longestOther |= otherWeight;
  }
  const int oneShort = 1 << (winLength_ - 1);
  if (longestOwn >= oneShort) return kCompletes;
  return longestOther >= oneShort ? kBlocks : total;
}

std::optional<int> LineRace::soonestWin(const State& state, Seat seat) const {
  const auto& open = open_[indexOf(seat)];
  const int headStart = state.toMove == seat ? 1 : 0;
  int mostMarks = 0;
  std::int64_t potential = 0;
  for (int marks = 0; marks < winLength_; ++marks) {
    if (open[marks] > 0) mostMarks = marks;
    potential += std::int64_t{open[marks]} << marks;
  }
  // Erdős and Selfridge: count each open line as 2^-missing. If the sum is under 1 on the blocker's
  // turn, then taking the weightiest cell every time keeps it under 1, and no line is ever filled.
  const bool canBeBlocked = anyCellIsPlayable_ && (potential << headStart) < (1 << winLength_);
  const int plies = (2 * (winLength_ - mostMarks)) - headStart;
  if (potential == 0 || canBeBlocked || plies > emptyCells(state.board)) return std::nullopt;
  return plies;
}

}  // namespace tictactoe
