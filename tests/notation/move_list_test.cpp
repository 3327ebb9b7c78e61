#include "notation/move_list.h"

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

/// X moves once, and then O moves twice.
class MoveListTest : public testing::Test {
 protected:
  MoveListTest() {
    ON_CALL(*rules, nextSeat).WillByDefault(testing::Return(Seat::Second));
    for (const int col : {0, 1, 2}) {
      EXPECT_EQ(game.play({.row = 0, .col = col}), MoveResult::Accepted);
    }
  }

  std::string turnOfOAfter(int ply) {
    EXPECT_EQ(game.jumpTo(ply), MoveResult::Accepted);
    return describe(game.turns().all().back(), game, {});
  }

  std::shared_ptr<MockRules> rules = std::make_shared<testing::NiceMock<MockRules>>();
  Game game{rules, std::make_unique<testing::NiceMock<MockWinningStrategy>>()};
};

TEST_F(MoveListTest, TheUndonePartOfATurnIsInBrackets) {
  EXPECT_EQ(turnOfOAfter(3), "O 0,1 0,2");
  EXPECT_EQ(turnOfOAfter(2), "O 0,1 (0,2)");
  EXPECT_EQ(turnOfOAfter(0), "(O 0,1 0,2)");
}

}  // namespace
}  // namespace tictactoe
