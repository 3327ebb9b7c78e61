#include "four_corners.h"

#include "test_games.h"

class FourCornersTest : public testing::Test {
 protected:
  Game game{Board(4, 4), twoBots(),
            std::make_unique<FourCorners>(std::make_unique<SumArrayStrategy>())};
  std::vector<Coord> threeCornersForX{{0, 0}, {1, 1}, {0, 3}, {1, 2}, {3, 0}};
};

TEST_F(FourCornersTest, TheFourthCornerWins) {
  play(game, threeCornersForX);

  play(game, {{2, 1}, {3, 3}});

  EXPECT_EQ(game.status(), GameStatus::Won);
  EXPECT_EQ(game.winningCells(), (std::set<Coord>{{0, 0}, {0, 3}, {3, 0}, {3, 3}}));
}

TEST_F(FourCornersTest, CornersOfDifferentMarksDoNotWin) {
  play(game, {{0, 0}, {0, 3}, {3, 0}, {3, 3}});

  EXPECT_EQ(game.status(), GameStatus::InProgress);
}

TEST_F(FourCornersTest, ALineStillWins) {
  play(game, {{1, 0}, {2, 0}, {1, 1}, {2, 1}, {1, 2}, {2, 2}, {1, 3}});

  EXPECT_EQ(game.status(), GameStatus::Won);
}

TEST_F(FourCornersTest, TheAnswersBotBlocksTheFourthCorner) {
  play(game, threeCornersForX);

  playTurn(game);

  EXPECT_EQ(game.board().at({3, 3}), Mark::O);
}
