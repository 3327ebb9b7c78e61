#include "resigning.h"

#include "test_games.h"

class ResigningTest : public testing::Test {
 protected:
  Referee referee{threeByThree()};
  Move opening{Mark::X, {1, 1}};
};

TEST_F(ResigningTest, TheOtherPlayerWins) {
  EXPECT_EQ(referee.resign(Mark::O), MoveResult::Accepted);

  ASSERT_EQ(referee.status(), GameStatus::Won);
  EXPECT_EQ(referee.winner()->mark(), Mark::X);
}

TEST_F(ResigningTest, NobodyMovesOrResignsAfterwards) {
  ASSERT_EQ(referee.resign(Mark::O), MoveResult::Accepted);

  EXPECT_EQ(referee.play(opening), MoveResult::GameOver);
  EXPECT_EQ(referee.resign(Mark::X), MoveResult::GameOver);
}

TEST_F(ResigningTest, AStrangerCannotResign) {
  EXPECT_EQ(referee.resign(Mark::Y), MoveResult::NotAllowed);
}

TEST_F(ResigningTest, AResetStartsAfresh) {
  ASSERT_EQ(referee.resign(Mark::X), MoveResult::Accepted);

  referee.reset();

  EXPECT_EQ(referee.play(opening), MoveResult::Accepted);
}
