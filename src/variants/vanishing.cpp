#include "variants/vanishing.h"

#include <algorithm>
#include <stdexcept>

namespace tictactoe {
namespace {

constexpr int kMoveLimit = 60;
constexpr int kMostCells = 256;  // The memo has one byte for each cell that it names.

/// The cells of the marks on the board, oldest first. Turns alternate, so the oldest is the
/// mover's.
struct RecentMoves {
  std::array<std::uint8_t, std::size_t{2} * Vanishing::kMostKept> cells;
  bool isAtLimit;  ///< Whether the coming move removes a mark.
};

}  // namespace

Vanishing::Vanishing(std::shared_ptr<const Rules> rules, int keep)
    : RulesDecorator(std::move(rules)), keep_(keep) {
  if (inner().seatCount() != 2 || inner().geometry().cellCount() > kMostCells) {
    throw std::invalid_argument("vanishing needs two seats and at most 256 cells");
  }
  if (keep < 1 || keep > kMostKept) throw std::invalid_argument("a seat keeps 1 to 4 marks");
}

Outcome Vanishing::play(Turn& turn, Move move) const {
  const int marksKept = 2 * keep_;
  auto recent = turn.state().memo.as<RecentMoves>();
  const std::span cells = std::span(recent.cells).first(marksKept);
  if (recent.isAtLimit) turn.put(Cell{cells.front()}, Mark::None);
  std::ranges::rotate(cells, cells.begin() + 1);
  cells.back() = static_cast<std::uint8_t>(move.cell.index);
  recent.isAtLimit = turn.state().ply >= marksKept;
  turn.remember(Memo::of(recent));

  const Outcome outcome = inner().play(turn, move);
  return !outcome.isOver() && turn.state().ply == kMoveLimit ? Outcome::drawn() : outcome;
}

bool Vanishing::isFading(const State& state, Cell cell) {
  const auto recent = state.memo.as<RecentMoves>();
  return recent.isAtLimit && cell.index == recent.cells.front();
}

std::string Vanishing::prompt(const State& state) {
  return state.memo.as<RecentMoves>().isAtLimit ? "your oldest mark vanishes with this move" : "";
}

std::string Vanishing::whyRefused(const State& state, Move move) {
  if (!isFading(state, move.cell)) return "";
  return "That cell is occupied until you have moved: only then does its mark vanish.";
}

std::string Vanishing::whyEnded(const Position& position) {
  return position.outcome().isDecisive() ? "" : "Nobody made a line in 60 moves.";
}

}  // namespace tictactoe
