#include "variants/three_mens_morris.h"

#include <cstdlib>
#include <optional>

namespace tictactoe {
namespace {

constexpr int kPlacingTurns = 6;
constexpr int kLastTurn = 60;

struct Progress {
  int turnsDone;
  int chosenIndexPlusOne;  ///< The mark that is about to slide. A memo starts at 0, which means
                           ///< none.
};

bool isPlacing(const State& state) { return state.memo.as<Progress>().turnsDone < kPlacingTurns; }

std::optional<Cell> chosenCell(const State& state) {
  const int indexPlusOne = state.memo.as<Progress>().chosenIndexPlusOne;
  return indexPlusOne == 0 ? std::nullopt : std::optional(Cell{indexPlusOne - 1});
}

}  // namespace

// [slide]
bool ThreeMensMorris::reopens(const State& state, Cell cell) const {
  return !isPlacing(state) && !chosenCell(state) && canSlide(state.board, cell, state.toMove);
}

bool ThreeMensMorris::allows(const State& state, Move move) const {
  if (const std::optional<Cell> chosen = chosenCell(state)) {
    return areNeighbours(*chosen, move.cell);
  }
  return isPlacing(state) || !state.board.isEmpty(move.cell);
}

Outcome ThreeMensMorris::play(Turn& turn, Move move) const {
  const State& state = turn.state();
  const int turnsDone = state.memo.as<Progress>().turnsDone;
  if (!state.board.isEmpty(move.cell)) {
    turn.remember(Memo::of(Progress{turnsDone, move.cell.index + 1}));
    return Outcome::inProgress();
  }

  if (const std::optional<Cell> chosen = chosenCell(state)) turn.put(*chosen, Mark::None);
  turn.remember(Memo::of(Progress{turnsDone + 1, 0}));
  if (const Outcome outcome = inner().play(turn, move); outcome.isOver()) return outcome;
  if (!isPlacing(state) && isStuck(state.board, nextSeat(state))) {
    return Outcome::wonBy(state.toMove);
  }
  return turnsDone + 1 == kLastTurn ? Outcome::drawn() : Outcome::inProgress();
}

Seat ThreeMensMorris::nextSeat(const State& state) const {
  return chosenCell(state) ? state.toMove : inner().nextSeat(state);
}
// [slide]

std::string ThreeMensMorris::prompt(const State& state) {
  if (isPlacing(state)) return "";
  return chosenCell(state) ? "choose where it goes" : "choose a mark to slide";
}

std::string ThreeMensMorris::whyRefused(const State& state, Move /*move*/) {
  if (isPlacing(state)) return "";
  return chosenCell(state) ? "The mark must slide to a cell marked +. Undo to choose another mark."
                           : "First choose one of your marks that can slide. They are marked +.";
}

/// Along a row or a column; or along a diagonal through the centre, whose cells have an even sum.
bool ThreeMensMorris::areNeighbours(Cell one, Cell other) const {
  const Coord from = geometry().coordOf(one);
  const Coord to = geometry().coordOf(other);
  const int down = std::abs(from.row - to.row);
  const int across = std::abs(from.col - to.col);
  return down + across == 1 || (down == 1 && across == 1 && (from.row + from.col) % 2 == 0);
}

bool ThreeMensMorris::canSlide(const Board& board, Cell cell, Seat seat) const {
  if (board.at(cell) != marksOf(seat).front()) return false;
  for (Cell target{0}; board.contains(target); ++target.index) {
    if (board.isEmpty(target) && areNeighbours(cell, target)) return true;
  }
  return false;
}

bool ThreeMensMorris::isStuck(const Board& board, Seat seat) const {
  for (Cell cell{0}; board.contains(cell); ++cell.index) {
    if (canSlide(board, cell, seat)) return false;
  }
  return true;
}

}  // namespace tictactoe
