#include "commentary.h"

#include <sstream>

#include "test_games.h"

class CommentaryTest : public testing::Test {
 protected:
  CommentaryTest() { game.subscribe(commentary); }

  std::ostringstream out;
  Commentary commentary{out};
  Game game = threeByThree();
};

TEST_F(CommentaryTest, NamesTheMoverAndTheWinningMove) {
  play(game, winForX());

  EXPECT_THAT(out.str(), testing::EndsWith("Bob takes 1 1.\nAnn takes 0 2 and wins.\n"));
}

TEST_F(CommentaryTest, SaysNothingOfAnUndoOrARedo) {
  play(game, {{1, 1}});

  ASSERT_EQ(game.undo(), MoveResult::Accepted);
  ASSERT_EQ(game.redo(), MoveResult::Accepted);

  EXPECT_EQ(out.str(), "Ann takes 1 1.\n");
}
