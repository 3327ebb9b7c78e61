#include "variants/vanishing.h"

#include <algorithm>
#include <stdexcept>

namespace tictactoe {
namespace {

constexpr int kMarksKept = 6;  // Three for each seat.
constexpr int kMoveLimit = 60;
constexpr int kMostCells = 256;  // The memo has one byte for each cell that it names.

/// The cells of the last six moves, oldest first. Turns alternate, so the oldest is the mover's.
struct RecentMoves {
  std::array<std::uint8_t, kMarksKept> cells;
};

}  // namespace

Vanishing::Vanishing(std::shared_ptr<const Rules> rules) : RulesDecorator(std::move(rules)) {
  if (inner().seatCount() != 2 || inner().geometry().cellCount() > kMostCells) {
    throw std::invalid_argument("vanishing needs two seats and at most 256 cells");
  }
}

Outcome Vanishing::play(Turn& turn, Move move) const {
  auto recent = turn.state().memo.as<RecentMoves>();
  if (turn.state().ply > kMarksKept) turn.put(Cell{recent.cells.front()}, Mark::None);
  std::ranges::rotate(recent.cells, recent.cells.begin() + 1);
  recent.cells.back() = static_cast<std::uint8_t>(move.cell.index);
  turn.remember(Memo::of(recent));

  const Outcome outcome = inner().play(turn, move);
  return !outcome.isOver() && turn.state().ply == kMoveLimit ? Outcome::drawn() : outcome;
}

bool Vanishing::isFading(const State& state, Cell cell) {
  return state.ply >= kMarksKept && cell.index == state.memo.as<RecentMoves>().cells.front();
}

}  // namespace tictactoe
