#include "session/left_game.h"

#include <gtest/gtest.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

bool isKept(const char* first, const char* second, const std::string& moves) {
  PreparedGame prepared = gameOf("classic", moves);
  prepared.setup.players = {{first}, {second}};
  return isWorthKeeping(prepared.setup, prepared.game);
}

TEST(LeftGameTest, AnUnfinishedGameIsWorthKeepingEvenIfItIsAllUndone) {
  EXPECT_TRUE(isKept("human", "easy", "0,0 undo"));
  EXPECT_TRUE(isKept("easy", "easy", "0,0"));
}

TEST(LeftGameTest, AFinishedGameOrABotsOpeningIsNot) {
  EXPECT_FALSE(isKept("human", "human", kXWins));
  EXPECT_FALSE(isKept("easy", "human", "0,0"));
}

TEST(LeftGameTest, AReplayKeepsTheUndoneMoves) {
  const PreparedGame left = gameOf("classic", "0,0 1,1 undo");

  const PreparedGame back =
      LeftGame{left.setup, left.game.history(), {}}.replay(std::make_unique<LineScanStrategy>());

  EXPECT_EQ(back.game.board(), left.game.board());
  EXPECT_EQ(back.game.history().size(), 2);
}

}  // namespace
}  // namespace tictactoe
