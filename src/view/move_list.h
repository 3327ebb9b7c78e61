#pragma once

#include <string>
#include <vector>

#include "tictactoe/core/game.h"
#include "tictactoe/view/game_labels.h"

namespace tictactoe {

/// The moves that one seat made in a row: numbers `begin` to `end - 1` of the history.
struct TurnSpan {
  Seat seat = Seat::First;
  int begin = 0;
  int end = 0;
};

/// Every turn of the history, undone ones too. Seats need not alternate, so it replays the moves.
std::vector<TurnSpan> turnsOf(const Game& game);

/// How many of `turns` have begun after `ply` moves. A turn that is half played counts.
int turnsBegun(const std::vector<TurnSpan>& turns, int ply);

/// `X 1,2`, `X 1,1 0,1` or `1,2=O`. Undone moves are in brackets.
std::string describe(const TurnSpan& turn, const Game& game, const GameLabels& labels);

}  // namespace tictactoe
