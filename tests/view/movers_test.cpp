#include "view/movers.h"

#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

TEST(MoversTest, FollowsTheRulesAndIncludesUndoneMoves) {
  const auto rules = std::make_shared<testing::NiceMock<MockRules>>();
  ON_CALL(*rules, nextSeat).WillByDefault(testing::Return(Seat::Second));
  Game game(rules, std::make_unique<testing::NiceMock<MockWinningStrategy>>());
  for (const int col : {0, 1, 2}) {
    ASSERT_EQ(game.play({.row = 0, .col = col}), MoveResult::Accepted);
  }
  ASSERT_EQ(game.undo(), MoveResult::Accepted);

  EXPECT_THAT(moversOf(game), testing::ElementsAre(Seat::First, Seat::Second, Seat::Second));
}

}  // namespace
}  // namespace tictactoe
