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

TEST(ApplyCommandTest, AMoveNeedsNoMarkWhereOnlyOneIsLegal) {
  PreparedGame prepared = gameOf("numerical", "0,0=1 0,1=2 0,2=3 1,0=4 1,1=7 1,2=6 2,1=5");

  EXPECT_FALSE(notationFor(prepared).dialectIn(prepared.game.position()).needsMark);
  EXPECT_EQ(applyCommand({.coord = {2, 0}}, prepared.game), MoveResult::Accepted);
  EXPECT_EQ(prepared.game.board().at(Cell{6}), Mark{'8'});
}

}  // namespace
}  // namespace tictactoe
