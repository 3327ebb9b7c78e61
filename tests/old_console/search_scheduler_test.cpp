#include "old_console/screen/search_scheduler.h"

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

class SearchSchedulerTest : public AtTheTable {
 protected:
  testing::NiceMock<MockThinker> thinker;
  ScreenState state;
  SearchScheduler scheduler{table, thinker, state};
  Subscription subscription = record.game.subscribe(scheduler);
};

TEST_F(SearchSchedulerTest, ABotIsAskedOnceAndItsMoveIsPlayedWhenReady) {
  record.setup.players[0].kind = "medium";
  EXPECT_CALL(thinker, findMove(_, "medium"));
  EXPECT_CALL(thinker, take)
      .WillOnce(Return(std::nullopt))
      .WillOnce(Return(Thinker::Thought{Move{Cell{0}, Mark::X}}));
  for (int i = 0; i < 3; ++i) scheduler.update();

  EXPECT_EQ(ply(), 1);
}

TEST_F(SearchSchedulerTest, UndoCancelsTheSearch) {
  record.setup.players[1].kind = "hard";
  playScript(record, "0,0");
  scheduler.update();
  EXPECT_CALL(thinker, cancel);
  playScript(record, "undo");

  EXPECT_FALSE(state.thinking);
}

TEST_F(SearchSchedulerTest, AHintMovesTheCursorAndPlaysNothing) {
  EXPECT_CALL(thinker, take).WillOnce(Return(Thinker::Thought{Move{Cell{5}, Mark::X}}));
  scheduler.requestHint();
  scheduler.update();

  EXPECT_EQ(state.cursor, (Coord{1, 2}));
  EXPECT_EQ(ply(), 0);
}

TEST_F(SearchSchedulerTest, AnalysisFollowsThePosition) {
  EXPECT_CALL(thinker, analyse).Times(2);
  scheduler.toggleAnalysis();
  scheduler.update();
  playScript(record, "0,0");
  scheduler.update();
}

}  // namespace
}  // namespace tictactoe
