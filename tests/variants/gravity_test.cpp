#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/bots/tree_count.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Gravity, rulesOf("gravity"))
TICTACTOE_RULES_SUITE(GravityForThree, rulesOf("gravity", boardOf(5, 5, 3, 3)))

TEST(GravityTest, AMarkCannotFloat) {
  GameRecord record = gameOf("gravity", "5,3 4,3");
  EXPECT_EQ(tryScript(record, "2,3"), MoveResult::NotAllowed);
}

TEST(GravityTest, MatchesThePublishedCounts) {
  Position position(rulesOf("gravity"), std::make_unique<LineScanStrategy>());
  EXPECT_THAT(countTree(position, {.depth = 7}, {.time = Seconds(600)}).sequences,
              testing::ElementsAre(7, 49, 343, 2401, 16807, 117649, 823536));
}

}  // namespace tictactoe
