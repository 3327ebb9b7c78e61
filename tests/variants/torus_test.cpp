#include "variants/torus.h"

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/core/lines.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Torus, rulesOf("torus"))
TICTACTOE_RULES_SUITE(TorusAsNarrowAsALine, rulesOf("torus", boardOf(4, 6, 4)))

TEST(TorusTest, ALineWrapsRoundTheEdge) {
  EXPECT_EQ(statusOf(gameOf("torus", "0,3 2,0 0,4 2,2 0,0 3,4 0,1")), "Winner: X");
}

TEST(TorusTest, ThreeByThreeHasTwelveLines) { EXPECT_EQ(Lines(torus(3, 3, 3)).count(), 12); }

TEST(TorusTest, ALineIsAtMostTheShorterSide) {
  EXPECT_THROW(torus(3, 6, 4), std::invalid_argument);
}

}  // namespace tictactoe
