#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(GomokuExact, rulesOf("gomoku-exact", boardOf(6, 6, 3)))

TEST(ExactRunTest, AnOverLongRunDecidesNothing) {
  EXPECT_EQ(statusOf(gameOf("gomoku-exact", "0,0 4,0 0,1 4,2 0,3 4,4 0,2", boardOf(5, 5, 3))),
            "In Progress");
}

TEST(ExactRunTest, OnlyTheExactRunOfTwoIsShown) {
  const GameRecord record =
      gameOf("gomoku-exact", "0,0 4,0 0,1 4,2 0,3 4,4 1,2 2,0 2,2 2,4 0,2", boardOf(5, 5, 3));
  EXPECT_THAT(record.game.winningCells(), testing::ElementsAre(Cell{2}, Cell{7}, Cell{12}));
}

}  // namespace tictactoe
