#include "sparse_board.h"

#include <gtest/gtest.h>

class SparseBoardTest : public testing::Test {
 protected:
  static constexpr int kFar = SparseGame::kFarthest;

  SparseGame game{3};
};

TEST_F(SparseBoardTest, ALineMayCrossZeroWhileTheOtherPlayerIsFarAway) {
  const std::vector<Coord> moves{{-1, 1}, {kFar, 0}, {1, -1}, {0, -kFar}, {0, 0}};

  for (const Coord coord : moves) ASSERT_EQ(game.play(coord), MoveResult::Accepted);

  EXPECT_EQ(game.winner(), Mark::X);
}

TEST_F(SparseBoardTest, ACellBeyondTheFarthestIsRefused) {
  EXPECT_EQ(game.play({0, kFar + 1}), MoveResult::OffBoard);
}

TEST_F(SparseBoardTest, AnOccupiedCellIsRefused) {
  ASSERT_EQ(game.play({7, 7}), MoveResult::Accepted);

  EXPECT_EQ(game.play({7, 7}), MoveResult::Occupied);
}
