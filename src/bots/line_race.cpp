#include "bots/line_race.h"

#include <algorithm>
#include <utility>

#include "bots/search_copy.h"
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

std::optional<LineRace> LineRace::of(const Position& position, std::size_t bytes) {
  constexpr int kLargestRace = 90'000;  // Beyond this, setting up takes longer than a short search.
  const Rules& rules = position.rules();
  const Geometry& geometry = rules.geometry();
  const int bytesPerCell = 64 + (8 * geometry.axisCount() * geometry.winLength());
  const bool fits = geometry.cellCount() <= kLargestRace && geometry.winLength() <= kLongestLine &&
                    std::cmp_less_equal(geometry.cellCount() * bytesPerCell, bytes);
  if (!fits || rules.seatCount() != 2 || !rules.searchHints().lineRace) return std::nullopt;
  return LineRace(position);
}

LineRace::LineRace(const Position& position)
    : winLength_(position.rules().geometry().winLength()),
      cols_(position.rules().geometry().shape().cols),
      anyCellIsPlayable_(legalMoveCount(position) == emptyCells(position.state().board)),
      linesThrough_(position.state().board.cellCount()) {
  const Lines lines(position.rules().geometry());
  contents_.resize(lines.count());
  linesWith_[0] = lines.count();
  for (const Seat seat : {Seat::First, Seat::Second}) {
    for (int marks = 0; marks < winLength_; ++marks) {
      // Found by trial in gravity: making a threat counts most, and forestalling one counts little.
      const auto bit = static_cast<std::uint16_t>(1 << marks);
      const bool isTwoShort = marks == winLength_ - 2;
      auto& surveys = surveys_[indexOf(seat)];
      surveys[contentsWith(marks, seat)].own = bit;
      surveys[contentsWith(marks, seat)].weight += isTwoShort ? 8 * bit : 4 * bit;
      surveys[contentsWith(marks, otherOf(seat))].other = bit;
      surveys[contentsWith(marks, otherOf(seat))].weight += isTwoShort ? bit : 2 * bit;
    }
  }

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

void LineRace::change(Cell cell, int amount) {
  for (const int line : linesThrough_[cell.index]) {
    --linesWith_[contents_[line]];
    contents_[line] = static_cast<std::uint16_t>(contents_[line] + amount);
    ++linesWith_[contents_[line]];
  }
}

LineRace::Survey LineRace::survey(Cell cell, Seat seat) const {
  Survey all;
  for (const int line : linesThrough_[cell.index]) {
    const Survey& one = surveys_[indexOf(seat)][contents_[line]];
    all.own |= one.own;
    all.other |= one.other;
    all.weight += one.weight;
  }
  return all;
}

int LineRace::urgency(Cell cell, Seat seat, int plies) const {
  const auto canFill = [this](int lines, int moves) {
    return lines >= 1 << std::max(0, winLength_ - moves);
  };
  const auto [own, other, weight] = survey(cell, seat);
  if (canFill(own, 1)) return kCompletes;
  if (canFill(other, 1)) return kBlocks;
  if (anyCellIsPlayable_) {
    return canFill(own, (plies + 1) / 2) || canFill(other, plies / 2) ? weight : kIdle;
  }

  // Where marks pile up, a move makes the cell above playable. This is only a guess at the order.
  if (cell.index < cols_ || linesWith_[contentsWith(winLength_ - 1, otherOf(seat))] == 0) {
    return weight;
  }
  return canFill(survey(Cell{cell.index - cols_}, seat).other, 1) ? -1 : weight;
}

std::optional<int> LineRace::soonestWin(const State& state, Seat seat) const {
  const int headStart = state.toMove == seat ? 1 : 0;
  int mostMarks = 0;
  std::int64_t potential = 0;
  for (int marks = 0; marks < winLength_; ++marks) {
    const int open = linesWith_[contentsWith(marks, seat)];
    if (open > 0) mostMarks = marks;
    potential += std::int64_t{open} << marks;
  }
  // Erdős and Selfridge: count each open line as 2^-missing. If the sum is under 1 on the blocker's
  // turn, then taking the weightiest cell every time keeps it under 1, and no line is ever filled.
  const bool canBeBlocked = anyCellIsPlayable_ && (potential << headStart) < (1 << winLength_);
  const int plies = (2 * (winLength_ - mostMarks)) - headStart;
  if (potential == 0 || canBeBlocked || plies > emptyCells(state.board)) return std::nullopt;
  return plies;
}

}  // namespace tictactoe
