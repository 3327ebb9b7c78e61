#include "notation/apply_command.h"

#include "view/seats.h"

namespace tictactoe {
namespace {

/// The lowest empty cell of a column whose marks are stacked from the bottom; its top cell if full.
Cell topOfStack(const Position& position, int col) {
  const Geometry& geometry = position.rules().geometry();
  int empty = 0;
  int filled = geometry.shape().rows;
  while (filled - empty > 1) {
    const int middle = (empty + filled) / 2;
    (position.state().board.isEmpty(geometry.cellAt({middle, col})) ? empty : filled) = middle;
  }
  return geometry.cellAt({empty, col});
}

Cell landingCell(const Position& position, int col, Mark mark) {
  const Geometry& geometry = position.rules().geometry();
  if (geometry.cellAt({0, col}) == kNoCell) return kNoCell;
  const Cell likely = topOfStack(position, col);
  if (position.outcome().isOver() || position.check({likely, mark}) == MoveResult::Accepted) {
    return likely;
  }
  for (int row = 0; row < geometry.shape().rows; ++row) {
    const Cell cell = geometry.cellAt({row, col});
    if (position.check({cell, mark}) == MoveResult::Accepted) return cell;
  }
  return likely;
}

/// `Mark::None` if the mover has a choice.
Mark onlyPlayableMark(const Position& position) {
  const std::span<const Mark> owned = position.rules().marksOf(position.state().toMove);
  if (owned.size() == 1) return owned.front();
  const std::vector<Mark> playable = playableMarksIn(position);
  return playable.size() == 1 ? playable.front() : Mark::None;
}

}  // namespace

Move moveOf(const Command& command, const Position& position) {
  const Mark mark = command.mark == Mark::None ? onlyPlayableMark(position) : command.mark;
  if (command.kind == Command::Kind::Drop) {
    return {landingCell(position, command.coord.col, mark), mark};
  }
  return {position.rules().geometry().cellAt(command.coord), mark};
}

MoveResult applyCommand(const Command& command, Game& game) {
  switch (command.kind) {
    case Command::Kind::Reset:
      return game.reset();
    case Command::Kind::Undo:
      return game.undo();
    case Command::Kind::Redo:
      return game.redo();
    case Command::Kind::Jump:
      return game.jumpTo(command.ply);
    case Command::Kind::Place:
    case Command::Kind::Drop:
      break;
  }
  return game.play(moveOf(command, game.position()));
}

}  // namespace tictactoe
