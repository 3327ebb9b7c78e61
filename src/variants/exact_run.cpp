#include "tictactoe/variants/exact_run.h"

#include "tictactoe/core/run.h"

namespace tictactoe {

Outcome ExactRun::play(Turn& turn, Move move) const {
  const Outcome outcome = inner().play(turn, move);
  if (!outcome.isDecisive() || !turn.completesLine(move.cell)) return outcome;

  const Board& board = turn.state().board;
  for (int axis = 0; axis < geometry().axisCount(); ++axis) {
    if (runThrough(geometry(), board, move.cell, axis).length == geometry().winLength()) {
      return outcome;
    }
  }
  return board.isFull() ? Outcome::drawn() : Outcome::inProgress();
}

std::vector<Cell> ExactRun::winningCells(const State& state, Cell last) const {
  return cellsOfRuns(geometry(), state.board, last, /*longest=*/geometry().winLength());
}

SearchHints ExactRun::searchHints() const {
  SearchHints hints = inner().searchHints();
  hints.lineRace = false;
  return hints;
}

}  // namespace tictactoe
