#include "early_draw.h"

#include "test_games.h"

class EarlyDrawTest : public testing::Test {
 protected:
  Game game = threeByThree({std::make_shared<EarlyDraw>(3)});
};

TEST_F(EarlyDrawTest, TheGameIsDrawnAsSoonAsTheLastLineDies) {
  play(game, {{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 0}, {1, 2}, {2, 1}});
  EXPECT_EQ(game.status(), GameStatus::InProgress);

  play(game, {{2, 0}});

  EXPECT_EQ(game.status(), GameStatus::Drawn);
  EXPECT_FALSE(game.board().isFull());
}

TEST_F(EarlyDrawTest, AWinIsStillAWin) {
  play(game, winForX());

  EXPECT_EQ(game.status(), GameStatus::Won);
}
