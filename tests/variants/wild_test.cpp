#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Wild, rulesOf("wild"))
TICTACTOE_RULES_SUITE(MisereWild, rulesOf("misere-wild"))

TEST(WildTest, WhoeverFinishesALineWins) {
  EXPECT_EQ(statusOf(gameOf("wild", "0,0=X 0,1=X 2,2=O 0,2=X")), "Winner: Player 2");
}

TEST(WildTest, InsideMisereWhoeverFinishesALineLoses) {
  EXPECT_EQ(statusOf(gameOf("misere-wild", "0,0=O 0,1=O 0,2=O")), "Winner: Player 2");
}

TEST(WildTest, AMoveMustNameItsMark) {
  EXPECT_EQ(gameOf("wild").game.play({.row = 1, .col = 1}), MoveResult::NotAllowed);
}

}  // namespace tictactoe
