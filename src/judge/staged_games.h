#pragma once

#include <vector>

#include "judge/test_case.h"

// Builds the moves that lead to a wanted pattern of marks.

namespace tictactoe {

/// `length` cells in a row. They may leave the board.
std::vector<Coord> cellsFrom(Coord start, Coord step, int length);

/// `seat` marks `cells` in this order. The other seats play elsewhere, and make no line.
std::vector<Command> gameMarking(const Settings& settings, Seat seat,
                                 const std::vector<Coord>& cells);

/// A few 3x3 games that nobody wins. Between them, each seat holds every three cells that are no
/// line.
std::vector<std::vector<Command>> nearMissGames();

}  // namespace tictactoe
