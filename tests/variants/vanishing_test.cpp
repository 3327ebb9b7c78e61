#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Vanishing, rulesOf("vanishing"))

TEST(VanishingTest, TheOldestMarkGoesBeforeLinesAreJudged) {
  const GameRecord record = gameOf("vanishing", "0,0 1,0 0,1 1,1 2,2 2,0 0,2");

  EXPECT_THAT(rowsOf(record.game), testing::ElementsAre(".XX", "OO.", "O.X"));
  EXPECT_EQ(statusOf(record), "In Progress");
}

TEST(VanishingTest, TheCellAboutToClearIsStillOccupied) {
  GameRecord record = gameOf("vanishing", "0,0 1,0 0,1 1,1 2,2 2,0");
  EXPECT_EQ(tryScript(record, "0,0"), MoveResult::Occupied);
}

TEST(VanishingTest, SixtyMovesMakeADraw) {
  // Going round the rim, each seat's marks lie on corners only or on edges only.
  const std::array<const char*, 8> rim{"0,0", "0,1", "0,2", "1,2", "2,2", "2,1", "2,0", "1,0"};
  GameRecord record = gameOf("vanishing");
  for (int ply = 0; ply < 60; ++ply) playScript(record, rim[ply % 8]);

  EXPECT_EQ(statusOf(record), "Draw");
}

}  // namespace tictactoe
