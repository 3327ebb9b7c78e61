#include "variants/ultimate.h"

#include <gmock/gmock.h>

#include <set>

#include "helpers/random_game.h"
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

TEST(UltimateTest, TheWinIsInThreeOfTheWinnersSubBoards) {
  const PreparedGame won = randomGameOf("ultimate", /*seed=*/1);
  ASSERT_TRUE(won.game.outcome().isDecisive());
  const State& state = won.game.position().state();
  std::set<int> subBoards;

  for (Cell cell{0}; state.board.contains(cell); ++cell.index) {
    const Coord at = won.game.rules().geometry().coordOf(cell);
    if (Ultimate::isPartOfWin(state, cell)) subBoards.insert((at.row / 3 * 3) + (at.col / 3));
  }

  EXPECT_EQ(subBoards.size(), 3);
}

}  // namespace tictactoe
