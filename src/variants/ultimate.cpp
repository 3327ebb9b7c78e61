#include "variants/ultimate.h"

#include <algorithm>
#include <bit>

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

/// A table, because `allows` asks for every move that a bot tries.
int subBoardOf(Cell cell) {
  static constexpr auto kByCell = [] {
    std::array<int, 81> subBoards{};
    for (int index = 0; index < 81; ++index) subBoards[index] = (index / 27 * 3) + (index % 9 / 3);
    return subBoards;
  }();
  return kByCell[cell.index];
}

int placeOf(Cell cell) { return (cell.index / 9 % 3 * 3) + (cell.index % 3); }

Cell cellAt(int subBoard, int place) {
  static constexpr std::array kOffsets{0, 1, 2, 9, 10, 11, 18, 19, 20};
  return {(3 * kOffsets[subBoard]) + kOffsets[place]};
}

/// The places within a sub-board make a set in the same way.
unsigned emptyPlaces(const Board& board, int subBoard) {
  unsigned places = 0;
  for (int place = 0; place < 9; ++place) {
    places |= static_cast<unsigned>(board.isEmpty(cellAt(subBoard, place))) << place;
  }
  return places;
}

template <typename Visit>
void forEachIn(unsigned set, Visit visit) {
  for (; set != 0; set &= set - 1) visit(std::countr_zero(set));
}

bool holdsLine(SubBoards won) {
  return std::ranges::any_of(kSubBoardLines,
                             [won](SubBoards line) { return (won & line) == line; });
}

/// Empty if the mover may choose among several.
std::string nameOfTarget(const State& state) {
  constexpr std::array kNames{"top left",    "top middle",    "top right",
                              "middle left", "centre",        "middle right",
                              "bottom left", "bottom middle", "bottom right"};
  const unsigned allowed = kAllSubBoards ^ state.memo.as<Overview>().barred;
  return std::has_single_bit(allowed) ? kNames[std::countr_zero(allowed)] : "";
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

Ultimate::Ultimate() : TwoSeatRules(walledBoard()) {}

std::span<const Mark> Ultimate::marksOf(Seat seat) const {
  static constexpr std::array kMarks{Mark::X, Mark::O};
  return std::span(kMarks).subspan(indexOf(seat), 1);
}

bool Ultimate::allows(const State& state, Move move) const {
  return (state.memo.as<Overview>().barred & only(subBoardOf(move.cell))) == 0;
}

Outcome Ultimate::play(Turn& turn, Move move) const {
  const State& state = turn.state();
  const auto before = state.memo.as<Overview>();
  const SubBoards here = only(subBoardOf(move.cell));

  turn.put(move.cell, move.mark);
  const bool winsSubBoard = turn.completesLine(move.cell);
  std::array<SubBoards, 2> won = before.won;
  if (winsSubBoard) won[indexOf(state.toMove)] |= here;
  SubBoards closed = before.closed;
  if (winsSubBoard || emptyPlaces(state.board, subBoardOf(move.cell)) == 0) closed |= here;

  const SubBoards target = only(placeOf(move.cell));
  const SubBoards barred = (closed & target) != 0 ? closed : kAllSubBoards ^ target;
  turn.remember(Memo::of(Overview{won, closed, barred}));

  if (winsSubBoard && holdsLine(won[indexOf(state.toMove)])) return Outcome::wonBy(state.toMove);
  return closed == kAllSubBoards ? Outcome::drawn() : Outcome::inProgress();
}

void Ultimate::legalMoves(const State& state, std::vector<Move>& out) const {
  const Mark mark = marksOf(state.toMove).front();
  forEachIn(kAllSubBoards ^ state.memo.as<Overview>().barred, [&](int subBoard) {
    forEachIn(emptyPlaces(state.board, subBoard),
              [&](int place) { out.push_back({cellAt(subBoard, place), mark}); });
  });
}

std::optional<Mark> Ultimate::closedBy(const State& state, Cell cell) {
  const auto overview = state.memo.as<Overview>();
  const SubBoards here = only(subBoardOf(cell));
  if ((overview.won[0] & here) != 0) return Mark::X;
  if ((overview.won[1] & here) != 0) return Mark::O;
  if ((overview.closed & here) != 0) return Mark::None;
  return std::nullopt;
}

bool Ultimate::isPartOfWin(const State& state, Cell cell) {
  const std::optional<Mark> owner = closedBy(state, cell);
  if (owner.value_or(Mark::None) == Mark::None ||
      !(state.board.isEmpty(cell) || state.board.at(cell) == owner)) {
    return false;
  }
  const SubBoards won = state.memo.as<Overview>().won[owner == Mark::X ? 0 : 1];
  return std::ranges::any_of(kSubBoardLines, [&](SubBoards line) {
    return (won & line) == line && (line & only(subBoardOf(cell))) != 0;
  });
}

std::string Ultimate::prompt(const State& state) {
  const std::string target = nameOfTarget(state);
  return target.empty() ? "play in any open sub-board" : "play in the " + target + " sub-board";
}

std::string Ultimate::whyRefused(const State& state, Move move) {
  if (closedBy(state, move.cell)) {
    return "That is not allowed: that sub-board is closed.";
  }
  const bool isBarred = (state.memo.as<Overview>().barred & only(subBoardOf(move.cell))) != 0;
  if (!isBarred || !state.board.isEmpty(move.cell)) return "";
  return "That is not allowed: play in the " + nameOfTarget(state) + " sub-board.";
}

std::string Ultimate::whyEnded(const Position& position) {
  return position.outcome().isDecisive()
             ? "{mover} won three sub-boards in a line{which-loses}."
             : "Every sub-board is closed, and nobody won three in a line.";
}

}  // namespace tictactoe
