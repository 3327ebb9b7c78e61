#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TICTACTOE_RULES_SUITE(Notakto, rulesOf("notakto"))
TICTACTOE_RULES_SUITE(NotaktoOnNineBoards, rulesOf("notakto", {.boards = 9}), 5)

TEST(NotaktoTest, ALineClosesItsBoard) {
  PreparedGame prepared = gameOf("notakto", "1,0,0 1,0,1 1,0,2");
  EXPECT_EQ(tryScript(prepared, "1,2,2"), MoveResult::NotAllowed);
}

TEST(NotaktoTest, WhoeverClosesTheLastBoardLoses) {
  EXPECT_EQ(statusOf(gameOf("notakto", "0,0,0 0,0,1 0,0,2 1,0,0 1,0,1 1,0,2", {.boards = 2})),
            "Winner: Player 1");
}

}  // namespace tictactoe
