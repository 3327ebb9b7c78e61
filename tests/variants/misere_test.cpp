#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Misere, rulesOf("misere"))
TICTACTOE_RULES_SUITE(MisereForThree, rulesOf("misere", boardOf(4, 4, 3, 3)))

TEST(MisereTest, ALineLoses) { EXPECT_EQ(statusOf(gameOf("misere", kXWins)), "Winner: O"); }

TEST(MisereTest, AFullBoardIsStillADraw) {
  EXPECT_EQ(statusOf(gameOf("misere", kDrawnGame)), "Draw");
}

TEST(MisereTest, WithThreeSeatsThereIsOnlyALoser) {
  EXPECT_EQ(statusOf(gameOf("misere", "0,0 2,0 2,2 0,1", boardOf(3, 3, 2, 3))), "Loser: X");
}

}  // namespace tictactoe
