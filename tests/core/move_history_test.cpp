#include "tictactoe/core/move_history.h"

#include <gmock/gmock.h>

namespace tictactoe {

class MoveHistoryTest : public testing::Test {
 protected:
  MoveHistoryTest() {
    history.record(first);
    history.record(second);
  }

  Move first{Cell{0}, Mark::X};
  Move second{Cell{1}, Mark::O};
  MoveHistory history;
};

TEST_F(MoveHistoryTest, UndoStepsBackAndKeepsTheMove) {
  EXPECT_EQ(history.undo(), second);
  EXPECT_EQ(history.lastMove(), first);
  EXPECT_EQ(history.size(), 2);
}

TEST_F(MoveHistoryTest, RedoReturnsTheUndoneMove) {
  history.undo();
  EXPECT_EQ(history.redo(), second);
  EXPECT_EQ(history.cursor(), 2);
}

TEST_F(MoveHistoryTest, RedoAtTheEndHasNoMove) { EXPECT_EQ(history.redo(), std::nullopt); }

TEST_F(MoveHistoryTest, ANewMoveDropsTheLaterOnes) {
  const Move other{Cell{5}, Mark::X};
  history.undo();
  history.undo();
  history.record(other);

  EXPECT_THAT(history.moves(), testing::ElementsAre(other));
}

TEST_F(MoveHistoryTest, ClearLeavesNothingToUndoOrRedo) {
  history.clear();

  EXPECT_EQ(history.undo(), std::nullopt);
  EXPECT_EQ(history.redo(), std::nullopt);
  EXPECT_EQ(history.lastMove(), std::nullopt);
}

}  // namespace tictactoe
