#include "tictactoe/core/game.h"

#include <utility>

namespace tictactoe {

Game::Game(std::shared_ptr<const Rules> rules, std::unique_ptr<WinningStrategy> strategy)
    : position_(std::move(rules), std::move(strategy)) {}

MoveResult Game::play(Move move) {
  if (observers_.isNotifying()) return MoveResult::Busy;
  if (const MoveResult result = position_.check(move); result != MoveResult::Accepted) {
    return result;
  }

  const Seat mover = toMove();
  position_.make(move);  // First, since the rules may throw.
  turns_.record(mover, history_.cursor());
  history_.record(move);
  observers_.notify(*this, GameEvent::Played);
  return MoveResult::Accepted;
}

MoveResult Game::play(Coord coord) {
  const std::span<const Mark> marks = rules().marksOf(toMove());
  return play(
      Move{rules().geometry().cellAt(coord), marks.size() == 1 ? marks.front() : Mark::None});
}

MoveResult Game::undo() { return travel(history_.cursor() - 1, GameEvent::Undone); }

MoveResult Game::redo() { return travel(history_.cursor() + 1, GameEvent::Redone); }

MoveResult Game::jumpTo(int ply) { return travel(ply, GameEvent::Jumped); }

MoveResult Game::reset() {
  if (observers_.isNotifying()) return MoveResult::Busy;

  seek(0);
  history_.clear();
  turns_.clear();
  observers_.notify(*this, GameEvent::Reset);
  return MoveResult::Accepted;
}

std::vector<Cell> Game::winningCells() const {
  const std::optional<Move> last = history_.lastMove();
  if (!last || !outcome().isDecisive()) return {};
  return rules().winningCells(position_.state(), last->cell);
}

MoveResult Game::travel(int ply, GameEvent event) {
  if (observers_.isNotifying()) return MoveResult::Busy;
  if (ply < 0 || ply > history_.size()) return MoveResult::NoSuchMove;

  seek(ply);
  observers_.notify(*this, event);
  return MoveResult::Accepted;
}

void Game::seek(int ply) {
  while (history_.cursor() > ply && history_.undo()) position_.unmake();
  while (history_.cursor() < ply) {
    position_.make(history_.moves()[history_.cursor()]);
    history_.redo();
  }
}

}  // namespace tictactoe
