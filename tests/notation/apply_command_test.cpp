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
  PreparedGame prepared = gameOf("gravity", "0 0 0 0 0 0");

  EXPECT_EQ(tryScript(prepared, "0"), MoveResult::Occupied);
  EXPECT_EQ(tryScript(prepared, "7"), MoveResult::OffBoard);
}

}  // namespace
}  // namespace tictactoe
