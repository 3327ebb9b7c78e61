#pragma once

#include <array>
#include <vector>

#include "judge/test_case.h"

// Builds the moves that lead to a wanted pattern of marks.

namespace tictactoe {

/// In the order of `kFlatAxes`.
inline constexpr std::array kAxisNames{"a row", "a column", "a diagonal", "the other diagonal"};

/// `length` cells in a row. They may leave the board.
std::vector<Coord> cellsFrom(Coord start, Coord step, int length);

/// `seat` marks `cells` in this order. The other seats play elsewhere, and make no line.
std::vector<Command> gameMarking(const Settings& settings, Seat seat,
                                 const std::vector<Coord>& cells);

/// `count` cells of which no two touch, so that they make no line. None is one of `avoided`. Throws
/// `std::logic_error` if the board has no room for them.
std::vector<Coord> cellsApart(const Settings& settings, int count,
                              const std::vector<Coord>& avoided);

/// As `gameMarking`, for a board with room for the other seats to play on `cellsApart`. It needs no
/// game to be played, so it is quick on any board.
std::vector<Command> sparseGameMarking(const Settings& settings, Seat seat,
                                       const std::vector<Coord>& cells);

/// A few 3x3 games that nobody wins. Between them, each seat holds every three cells that are no
/// line.
std::vector<std::vector<Command>> nearMissGames();

}  // namespace tictactoe
