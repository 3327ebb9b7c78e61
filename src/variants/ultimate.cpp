#include "variants/ultimate.h"

#include <algorithm>

#include "tictactoe/core/standard_rules.h"

namespace tictactoe {
namespace {

/// A set of sub-boards, one bit each. In octal, each digit is a row of them.
using SubBoards = std::uint16_t;

constexpr SubBoards kAllSubBoards = 0777;
constexpr std::array<SubBoards, 8> kSubBoardLines{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

struct Overview {
  std::array<SubBoards, 2> won;  ///< By seat.
  SubBoards closed;
  SubBoards barred;  ///< Where the coming move may not go.
};

SubBoards only(int subBoard) { return static_cast<SubBoards>(1 << subBoard); }
int subBoardOf(Cell cell) { return (cell.index / 27 * 3) + (cell.index % 9 / 3); }
int placeOf(Cell cell) { return (cell.index / 9 % 3 * 3) + (cell.index % 3); }

std::array<Cell, 9> cellsOf(int subBoard) {
  const int top = (subBoard / 3 * 27) + (subBoard % 3 * 3);
  const int middle = top + 9;
  const int bottom = top + 18;
  return {{{top},
           {top + 1},
           {top + 2},
           {middle},
           {middle + 1},
           {middle + 2},
           {bottom},
           {bottom + 1},
           {bottom + 2}}};
}

bool isFull(const Board& board, int subBoard) {
  return std::ranges::none_of(cellsOf(subBoard), [&](Cell cell) { return board.isEmpty(cell); });
}

bool holdsLine(SubBoards won) {
  return std::ranges::any_of(kSubBoardLines,
                             [won](SubBoards line) { return (won & line) == line; });
}

/// A 9x9 board whose lines stop at the edges of the sub-boards.
Geometry walledBoard() {
  const auto stayInside = [](Coord from, Coord step) {
    const Coord to = from + step;
    return to.row / 3 == from.row / 3 && to.col / 3 == from.col / 3 ? to : Coord{-1, -1};
  };
  return {{9, 9}, 3, kFlatAxes, stayInside};
}

}  // namespace

Ultimate::Ultimate() : RulesDecorator(std::make_shared<StandardRules>(walledBoard())) {}

bool Ultimate::allows(const State& state, Move move) const {
  return (state.memo.as<Overview>().barred & only(subBoardOf(move.cell))) == 0;
}

Outcome Ultimate::play(Turn& turn, Move move) const {
  const State& state = turn.state();
  auto overview = state.memo.as<Overview>();
  SubBoards& won = overview.won[indexOf(state.toMove)];
  const int here = subBoardOf(move.cell);

  turn.put(move.cell, move.mark);
  const bool winsSubBoard = turn.completesLine(move.cell);
  if (winsSubBoard) won |= only(here);
  if (winsSubBoard || isFull(state.board, here)) overview.closed |= only(here);

  const SubBoards target = only(placeOf(move.cell));
  overview.barred = (overview.closed & target) != 0 ? overview.closed : kAllSubBoards ^ target;
  turn.remember(Memo::of(overview));

  if (winsSubBoard && holdsLine(won)) return Outcome::wonBy(state.toMove);
  return overview.closed == kAllSubBoards ? Outcome::drawn() : Outcome::inProgress();
}

void Ultimate::legalMoves(const State& state, std::vector<Move>& out) const {
  const SubBoards barred = state.memo.as<Overview>().barred;
  const Mark mark = marksOf(state.toMove).front();
  for (int subBoard = 0; subBoard < 9; ++subBoard) {
    if ((barred & only(subBoard)) != 0) continue;
    for (const Cell cell : cellsOf(subBoard)) {
      if (state.board.isEmpty(cell)) out.push_back({cell, mark});
    }
  }
}

std::optional<Mark> Ultimate::closedBy(const State& state, Cell cell) {
  const auto overview = state.memo.as<Overview>();
  const SubBoards here = only(subBoardOf(cell));
  if ((overview.won[0] & here) != 0) return Mark::X;
  if ((overview.won[1] & here) != 0) return Mark::O;
  if ((overview.closed & here) != 0) return Mark::None;
  return std::nullopt;
}

}  // namespace tictactoe
