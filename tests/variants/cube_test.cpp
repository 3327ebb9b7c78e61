#include "variants/cube.h"

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/core/lines.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Cube, rulesOf("cube"), 10)

TEST(CubeTest, HasThePublishedNumbersOfLines) {
  EXPECT_EQ(Lines(cube(4, 4)).count(), 76);
  EXPECT_EQ(Lines(cube(3, 3)).count(), 49);
}

TEST(CubeTest, ALineRunsFromCornerToCorner) {
  EXPECT_EQ(statusOf(gameOf("cube", "0,0,2 0,0,0 1,1,1 0,0,1 2,2,0", boardOf(3, 3, 3))),
            "Winner: X");
}

}  // namespace tictactoe
