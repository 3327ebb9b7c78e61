#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/bots/tree_count.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Ultimate, rulesOf("ultimate"))

TEST(UltimateTest, TheReplyGoesToTheNamedSubBoard) {
  PreparedGame prepared = gameOf("ultimate", "0,1");

  EXPECT_EQ(tryScript(prepared, "0,0"), MoveResult::NotAllowed);
  EXPECT_EQ(tryScript(prepared, "0,3"), MoveResult::Accepted);
}

TEST(UltimateTest, APlayerSentToAClosedSubBoardMayUseAnyOpenOne) {
  PreparedGame prepared = gameOf("ultimate", "4,4 3,3 1,1 3,4 1,4 3,5 1,7");

  EXPECT_EQ(tryScript(prepared, "5,5"), MoveResult::NotAllowed);
  EXPECT_EQ(tryScript(prepared, "8,0"), MoveResult::Accepted);
}

TEST(UltimateTest, MatchesThePublishedCounts) {
  Position position(rulesOf("ultimate"), std::make_unique<LineScanStrategy>());
  EXPECT_THAT(countTree(position, {.depth = 5}, {.time = Seconds(600)}).sequences,
              testing::ElementsAre(81, 720, 6336, 55080, 473256));
}

}  // namespace tictactoe
