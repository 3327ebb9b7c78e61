#include "squares.h"

#include <algorithm>
#include <array>
#include <set>

using namespace tictactoe;

namespace {

/// A cell is in up to four squares: one towards each of its corners.
constexpr std::array<Coord, 4> kCorners{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

std::array<Cell, 4> squareAt(const Geometry& geometry, Cell cell, Coord corner) {
  const Coord at = geometry.coordOf(cell);
  return {cell, geometry.cellAt(at + Coord{corner.row, 0}),
          geometry.cellAt(at + Coord{0, corner.col}), geometry.cellAt(at + corner)};
}

bool isFilled(const Board& board, const std::array<Cell, 4>& square) {
  return std::ranges::all_of(
      square, [&](Cell cell) { return cell != kNoCell && board.at(cell) == board.at(square[0]); });
}

}  // namespace

// [play]
Outcome Squares::play(Turn& turn, Move move) const {
  const Outcome outcome = inner().play(turn, move);
  const State& state = turn.state();
  for (const Coord corner : kCorners) {
    if (isFilled(state.board, squareAt(geometry(), move.cell, corner))) {
      return Outcome::wonBy(state.toMove);
    }
  }
  return outcome;
}
// [play]

std::vector<Cell> Squares::winningCells(const State& state, Cell last) const {
  const std::vector<Cell> lines = inner().winningCells(state, last);
  std::set<Cell> cells(lines.begin(), lines.end());
  for (const Coord corner : kCorners) {
    const std::array<Cell, 4> square = squareAt(geometry(), last, corner);
    if (isFilled(state.board, square)) cells.insert(square.begin(), square.end());
  }
  return {cells.begin(), cells.end()};
}
