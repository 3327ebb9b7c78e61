#include "variants/notakto.h"

#include <algorithm>

namespace tictactoe {
namespace {

constexpr std::array kOnlyX{Mark::X};

struct ClosedBoards {
  std::array<bool, 9> closed;
};

int boardOf(Cell cell) { return cell.index / 9; }

}  // namespace

Notakto::Notakto(int boards) : TwoSeatRules(Geometry({3, 3, boards}, 3, kFlatAxes)) {}

std::span<const Mark> Notakto::marksOf(Seat /*seat*/) const { return kOnlyX; }

bool Notakto::allows(const State& state, Move move) const { return !closedBy(state, move.cell); }

Outcome Notakto::play(Turn& turn, Move move) const {
  turn.put(move.cell, move.mark);
  if (!turn.completesLine(move.cell)) return Outcome::inProgress();

  auto boards = turn.state().memo.as<ClosedBoards>();
  boards.closed[boardOf(move.cell)] = true;
  turn.remember(Memo::of(boards));
  const bool wasLast = std::ranges::count(boards.closed, true) == geometry().shape().layers;
  return wasLast ? Outcome::lostBy(turn.state().toMove) : Outcome::inProgress();
}

std::optional<Mark> Notakto::closedBy(const State& state, Cell cell) {
  if (state.memo.as<ClosedBoards>().closed[boardOf(cell)]) return Mark::None;
  return std::nullopt;
}

std::string Notakto::whyEnded(const Position& /*position*/) {
  return "{mover} closed the last board{which-loses}.";
}

}  // namespace tictactoe
