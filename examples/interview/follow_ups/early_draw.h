#pragma once

// "Call a draw as soon as nobody can win."
//
// This is a question about a game, which a front end may ask after each move. It only advises, and
// ends no game: `Game` takes moves until there is none left, and a scoreboard counts the draw then.
//
// Give every empty cell to one mark. If even that does not win, the mark never will. The game's own
// strategy judges, so this also holds for four corners, or any other way to win that one more mark
// of your own cannot spoil.
//
// That costs O(N^2), which suits a small board. For a large one, keep a count of the lines that
// hold two kinds of mark: only those through the last move can change.

#include "../complete/src/game.h"

inline bool winsWithEveryEmptyCell(Mark mark, const Game& game) {
  Board board = game.board();
  const std::unique_ptr<WinningStrategy> strategy = game.strategy().clone();
  for (const Coord coord : board.allCells()) {
    if (!board.isEmpty(coord)) continue;
    board.set(coord, mark);
    strategy->onPlaced(coord, mark);
    if (strategy->completesLine(board, coord)) return true;
  }
  return false;
}

/// Whether the game is still in progress, although nobody can make a line any more.
inline bool isEarlyDraw(const Game& game) {
  if (game.status() != GameStatus::InProgress) return false;
  for (const auto& player : game.players()) {
    if (winsWithEveryEmptyCell(player->mark(), game)) return false;
  }
  return true;
}
