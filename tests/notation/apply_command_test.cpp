#include "notation/apply_command.h"

#include <gmock/gmock.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

TEST(ApplyCommandTest, ADropLandsOnTheStack) {
  EXPECT_THAT(rowsOf(gameOf("gravity", "1 1", boardOf(3, 3, 3)).game),
              testing::ElementsAre("...", ".O.", ".X."));
}

TEST(ApplyCommandTest, AFullColumnIsOccupiedAndAMissingOneIsOffTheBoard) {
  GameRecord record = gameOf("gravity", "0 0 0 0 0 0");

  EXPECT_EQ(tryScript(record, "0"), MoveResult::Occupied);
  EXPECT_EQ(tryScript(record, "7"), MoveResult::OffBoard);
}

}  // namespace
}  // namespace tictactoe
