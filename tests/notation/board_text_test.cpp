#include "notation/board_text.h"

#include <gtest/gtest.h>

#include "helpers/games.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

TEST(BoardTextTest, AnyLetterCaseAndAnySignForEmptyGiveTheSameBoard) {
  const PreparedGame prepared = gameOf("classic", "0,0 0,1 1,1 2,2");

  EXPECT_EQ(boardOf(rowsIn("xO_/-X /..o"), prepared.game.rules(), Board(9)), prepared.game.board());
}

TEST(BoardTextTest, ALookAlikeIsNoMark) { EXPECT_THROW(rowsIn("×../.../..."), InputError); }

}  // namespace
}  // namespace tictactoe
