#include "tictactoe/variants/gravity.h"

#include <stdexcept>

#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/position.h"

namespace tictactoe {

Gravity::Gravity(const std::shared_ptr<const Rules>& rules)
    : RulesDecorator(rules),
      rows_(inner().geometry().shape().rows),
      cols_(inner().geometry().shape().cols),
      marksOnlyPileUp_(
          inner().searchHints().lineRace &&
          Position(rules, std::make_unique<LineScanStrategy>()).state().board.markCount() == 0) {
  if (inner().geometry().shape().layers != 1) {
    throw std::invalid_argument("gravity needs a flat board");
  }
}

bool Gravity::allows(const State& state, Move move) const {
  const Cell below{move.cell.index + cols_};
  const bool supported = !state.board.contains(below) || !state.board.isEmpty(below);
  return supported && inner().allows(state, move);
}

void Gravity::legalMoves(const State& state, std::vector<Move>& out) const {
  // Other rules may reopen a cell or set up a mark in the air, which the short cut below would
  // miss.
  if (!marksOnlyPileUp_) {
    RulesDecorator::legalMoves(state, out);
    return;
  }
  const std::span<const Mark> marks = marksOf(state.toMove);
  for (Cell top{0}; top.index < cols_; ++top.index) {
    if (!state.board.isEmpty(top)) continue;
    const Cell landing = lowestEmptyCell(state.board, top);
    for (const Mark mark : marks) {
      if (inner().allows(state, {landing, mark})) out.push_back({landing, mark});
    }
  }
}

/// A column is empty above and filled below, so a binary search finds the boundary.
Cell Gravity::lowestEmptyCell(const Board& board, Cell top) const {
  Cell cell = top;
  for (int rowsLeft = rows_; rowsLeft > 1; rowsLeft -= rowsLeft / 2) {
    const int drop = rowsLeft / 2 * cols_;
    cell.index += drop * static_cast<int>(board.isEmpty(Cell{cell.index + drop}));
  }
  return cell;
}

SearchHints Gravity::searchHints() const {
  SearchHints hints = inner().searchHints();
  hints.mirrorRows = false;
  hints.transpose = false;
  return hints;
}

}  // namespace tictactoe
