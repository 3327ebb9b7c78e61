#pragma once

// What the tests in this folder share.

#include <gmock/gmock.h>

#include "../complete/src/game.h"
#include "../complete/src/sum_array_strategy.h"
#include "../complete/src/win_or_block_bot.h"

inline Game::Players twoBots() {
  return {std::make_shared<WinOrBlockBot>("Ann", Mark::X),
          std::make_shared<WinOrBlockBot>("Bob", Mark::O)};
}

inline Game threeByThree(const Game::MoveRules& rules = {}) {
  return {Board(3, 3), twoBots(), std::make_unique<SumArrayStrategy>(), rules};
}

inline void play(Game& game, const std::vector<Coord>& coords) {
  for (const Coord coord : coords) ASSERT_EQ(game.play(coord), MoveResult::Accepted);
}

/// Plays the move that the current player chooses.
inline void playTurn(Game& game) {
  const Move move = game.currentPlayer().chooseMove(game).value_or(Move{});
  ASSERT_EQ(game.play(move), MoveResult::Accepted);
}

/// Lets the game's own players finish it.
inline void playOut(Game& game) {
  while (game.status() == GameStatus::InProgress) ASSERT_NO_FATAL_FAILURE(playTurn(game));
}

/// The moves with which X fills the top row of a 3x3 board.
inline std::vector<Coord> winForX() { return {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}; }
