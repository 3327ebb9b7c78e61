#pragma once

// The part of the variant suite in which the bots play each other.

#include <array>
#include <memory>
#include <stdexcept>
#include <string>

#include "tictactoe/core/game.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/testing/detail/bot_check.h"
#include "tictactoe/testing/detail/checked_game.h"

namespace tictactoe::detail {

struct NamedLevel {
  BotLevel level;
  const char* name;
};

inline constexpr std::array kLevels{NamedLevel{BotLevel::Easy, "easy"},
                                    NamedLevel{BotLevel::Medium, "medium"},
                                    NamedLevel{BotLevel::Hard, "hard"}};

/// Plays the start of a game, in which the seats take the levels in turn from `firstLevel` on.
/// Throws at the first fault.
inline void playBotGame(const std::shared_ptr<const Rules>& rules, std::size_t firstLevel) {
  constexpr int kMostMoves = 12;
  constexpr int kLooks = 4;
  Game game(rules, std::make_unique<LineScanStrategy>());
  std::string script;
  for (int ply = 0; ply < kMostMoves && !game.outcome().isOver(); ++ply) {
    const auto [level, name] = kLevels[(firstLevel + indexOf(game.toMove())) % kLevels.size()];
    try {
      const auto bot = makeBot(level, name, /*seed=*/ply, limitedToLooks(kLooks));
      const Move move = bot->chooseMove(game.position()).value_or(Move{});
      if (game.play(move) != MoveResult::Accepted) throw std::logic_error("it has no legal move");
      script += scriptFor(move, rules->geometry());
    } catch (const std::exception& fault) {
      throw std::logic_error(std::string("in a game between bots, on the turn of ") + name + ": " +
                             fault.what() + "\nMoves: " + script);
    }
  }
}

/// Each level opens one game.
inline void playBotGames(const std::shared_ptr<const Rules>& rules) {
  for (std::size_t first = 0; first < kLevels.size(); ++first) playBotGame(rules, first);
}

}  // namespace tictactoe::detail
