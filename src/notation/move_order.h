#pragma once

#include <vector>

#include "tictactoe/core/position.h"

namespace tictactoe {

inline constexpr int kMostMarksToOrder = 2'000;
inline constexpr int kMostOrderingSteps = 20'000'000;

/// Throws `InputError` if the rules keep state that a board does not show, or remove marks.
void requireMarksToFixThePosition(const Position& start);

/// An order of legal moves that leads from `start` to `target`. Throws `InputError`, with the
/// reason, if there is none, or if the search passes a limit. With `marksFall`, none may float.
std::vector<Move> moveOrderTo(const Board& target, const Position& start, bool marksFall);

}  // namespace tictactoe
