#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <memory>

#include "tictactoe/testing/detail/bot_check.h"
#include "tictactoe/testing/detail/checked_game.h"

namespace tictactoe {

/// Plays seeded random games, and checks what every variant must get right:
///
/// - `allows` and `legalMoves` agree;
/// - a game in progress has a move, and every game ends;
/// - undo restores the state and the key exactly;
/// - both strategies give the same game;
/// - whatever `searchHints` promises is true;
/// - near the end of some games, the bots from `Easy` up take a win within their turn and avoid a
///   loss within the next, and the solver and `Hard` agree with plain minimax.
///
/// A failure names the check, and lists the moves that reproduce it as a script.
inline ::testing::AssertionResult keepsTheRulesContract(const std::shared_ptr<const Rules>& rules,
                                                        int games = 30, std::uint64_t seed = 1) {
  constexpr int kGamesWithBots = 3;
  constexpr int kLastPositions = 5;
  for (int number = 0; number < games; ++number) {
    detail::CheckedGame game(rules);
    try {
      game.play(seed + number);
      if (number < kGamesWithBots) game.forLastPositions(kLastPositions, detail::checkBots);
    } catch (const std::exception& fault) {
      return ::testing::AssertionFailure() << fault.what() << "\nMoves: " << game.script();
    }
  }
  return ::testing::AssertionSuccess();
}

}  // namespace tictactoe

/// Joins the rules suite: `TICTACTOE_RULES_SUITE(MyRules, std::make_shared<MyRules>())`.
#define TICTACTOE_RULES_SUITE(Name, ...) \
  TEST(RulesSuite, Name) { EXPECT_TRUE(::tictactoe::keepsTheRulesContract(__VA_ARGS__)); }
