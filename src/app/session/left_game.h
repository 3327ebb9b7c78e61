#pragma once

#include <algorithm>
#include <filesystem>
#include <tuple>
#include <vector>

#include "storage/game_setup.h"

namespace tictactoe {

/// Whether somebody would miss this game: it is unfinished, and more than a bot's opening move.
inline bool isWorthKeeping(const GameSetup& setup, const Game& game) {
  if (game.outcome().isOver() || game.history().size() == 0) return false;
  const auto isByAPerson = [&](const TurnSpan& turn) {
    return setup.players[indexOf(turn.seat)].isHuman();
  };
  return std::ranges::none_of(setup.players, &Participant::isHuman) ||
         std::ranges::any_of(game.turns().all(), isByAPerson);
}

/// A game that another has replaced, kept so that it can be brought back.
struct LeftGame {
  GameSetup setup;
  MoveHistory history;
  std::filesystem::path file;
  int number = 0;

  [[nodiscard]] PreparedGame replay(std::unique_ptr<WinningStrategy> strategy) const {
    Game game(setup.variant.makeRules(setup.settings), std::move(strategy));
    for (const Move move : history.moves()) std::ignore = game.play(move);
    std::ignore = game.jumpTo(history.cursor());
    return {setup, std::move(game)};
  }
};

}  // namespace tictactoe
