#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Numerical, rulesOf("numerical"))

TEST(NumericalTest, AFullLineThatSumsToFifteenWins) {
  const PreparedGame prepared = gameOf("numerical", "0,0=5 1,1=4 0,1=1 2,2=6");

  EXPECT_EQ(statusOf(prepared), "Winner: Player 2");
  EXPECT_THAT(prepared.game.winningCells(), testing::ElementsAre(Cell{0}, Cell{4}, Cell{8}));
}

TEST(NumericalTest, TwoDigitsAreNotEnough) {
  EXPECT_EQ(statusOf(gameOf("numerical", "0,0=7 0,1=8")), "In Progress");
}

TEST(NumericalTest, ADigitIsUsedOnceAndOnlyByItsOwner) {
  PreparedGame prepared = gameOf("numerical", "0,0=5 1,1=4");

  EXPECT_EQ(tryScript(prepared, "2,2=5"), MoveResult::NotAllowed);
  EXPECT_EQ(tryScript(prepared, "2,2=2"), MoveResult::NotAllowed);
}

}  // namespace tictactoe
