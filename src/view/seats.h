#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// The one seat that places `mark`, if there is exactly one.
std::optional<Seat> onlySeatWith(const Rules& rules, Mark mark);

/// The variant's name for the seat. Or else its mark, if each seat has one of its own. Or else
/// `Player 1` and so on.
std::string seatLabel(const Rules& rules, const GameLabels& labels, Seat seat);

/// The marks with which the seat to move has a legal move.
std::vector<Mark> playableMarksIn(const Position& position);

}  // namespace tictactoe
