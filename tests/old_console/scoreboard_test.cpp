#include "old_console/scoreboard.h"

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

class ScoreboardTest : public AtTheTable {
 protected:
  Scoreboard score{record};
  Subscription subscription = record.game.subscribe(score);
};

TEST_F(ScoreboardTest, AGameCountsOnceHoweverOftenItsEndIsRepeated) {
  playScript(record, kXWins);
  playScript(record, "undo redo undo 0,2 jump 0 jump 5");

  EXPECT_EQ(score.wins(Seat::First), 1);
}

TEST_F(ScoreboardTest, AnotherEndingReplacesTheFirst) {
  playScript(record, kXWins);
  playScript(record, "undo 2,2 1,2");

  EXPECT_EQ(score.wins(Seat::First), 0);
  EXPECT_EQ(score.wins(Seat::Second), 1);
}

TEST_F(ScoreboardTest, GamesAddUp) {
  for (const char* script : {kXWins, "reset", kDrawnGame, "reset", kXWins}) {
    playScript(record, script);
  }

  EXPECT_EQ(score.wins(Seat::First), 2);
  EXPECT_EQ(score.draws(), 1);
}

}  // namespace
}  // namespace tictactoe
