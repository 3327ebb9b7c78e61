#include "blocked_cells.h"

#include "test_games.h"

class BlockedCellsTest : public testing::Test {
 protected:
  Coord centre{1, 1};
  Game game = threeByThree({std::make_shared<BlockedCells>(std::set{centre})});
};

TEST_F(BlockedCellsTest, ABlockedCellIsRefused) {
  EXPECT_EQ(game.play(centre), MoveResult::NotAllowed);
}

TEST_F(BlockedCellsTest, TheGameIsDrawnWhenOnlyBlockedCellsAreLeft) {
  play(game, {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {2, 2}});

  EXPECT_EQ(game.status(), GameStatus::Drawn);
}
