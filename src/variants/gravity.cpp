#include "tictactoe/variants/gravity.h"

#include <stdexcept>

namespace tictactoe {

Gravity::Gravity(std::shared_ptr<const Rules> rules)
    : RulesDecorator(std::move(rules)), cols_(inner().geometry().shape().cols) {
  if (inner().geometry().shape().layers != 1)
    throw std::invalid_argument("gravity needs a flat board");
}

bool Gravity::allows(const State& state, Move move) const {
  const Cell below{move.cell.index + cols_};
  const bool supported = !state.board.contains(below) || !state.board.isEmpty(below);
  return supported && inner().allows(state, move);
}

void Gravity::legalMoves(const State& state, std::vector<Move>& out) const {
  const std::span<const Mark> marks = marksOf(state.toMove);
  const int bottomRow = state.board.cellCount() - cols_;
  for (int col = 0; col < cols_; ++col) {
    Cell landing{bottomRow + col};
    while (landing.index >= 0 && !state.board.isEmpty(landing)) landing.index -= cols_;
    if (landing.index < 0) continue;
    for (const Mark mark : marks) {
      if (inner().allows(state, {landing, mark})) out.push_back({landing, mark});
    }
  }
}

SearchHints Gravity::hints() const {
  SearchHints hints = inner().hints();
  hints.mirrorRows = false;
  hints.transpose = false;
  return hints;
}

}  // namespace tictactoe
