#include "early_draw.h"

#include "four_corners.h"
#include "test_games.h"

class EarlyDrawTest : public testing::Test {
 protected:
  Game game = threeByThree();
};

TEST_F(EarlyDrawTest, ItIsADrawAsSoonAsTheLastLineDiesButTheGameGoesOn) {
  play(game, {{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 0}, {1, 2}, {2, 1}});
  EXPECT_FALSE(isEarlyDraw(game));

  play(game, {{2, 0}});

  EXPECT_TRUE(isEarlyDraw(game));
  EXPECT_EQ(game.status(), GameStatus::InProgress);
}

TEST_F(EarlyDrawTest, AWinOnTheLastCellIsNoDraw) {
  play(game, {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {2, 1}, {2, 0}, {2, 2}});

  EXPECT_FALSE(isEarlyDraw(game));
}

TEST_F(EarlyDrawTest, ItIsNoDrawWhileTheCornersCanStillWin) {
  Game corners(Board(4, 4), twoBots(),
               std::make_unique<FourCorners>(std::make_unique<SumArrayStrategy>()));

  play(corners, {{2, 0}, {2, 1}, {1, 0}, {3, 2}, {0, 2}, {0, 1}, {2, 3}, {1, 1}});
  play(corners, {{1, 3}, {3, 0}, {3, 1}, {0, 0}, {2, 2}, {3, 3}, {1, 2}});

  EXPECT_FALSE(isEarlyDraw(corners));
}
