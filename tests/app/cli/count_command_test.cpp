#include "cli/command_fixture.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using CountCommandTest = CommandFixture;

TEST_F(CountCommandTest, CountsWithTheStrategyThatItIsGiven) {
  auto everyMoveWins = std::make_unique<testing::NiceMock<MockWinningStrategy>>();
  EXPECT_CALL(*everyMoveWins, completesLine).WillRepeatedly(testing::Return(true));

  countCommand({}, start, std::move(everyMoveWins), {}, progress, asText);

  EXPECT_EQ(out.str(), "Depth 1: 9 sequences\nGames: 9\nWins for X: 9\nWins for O: 0\nDraws: 0\n");
}

TEST_F(CountCommandTest, StopsAtTheDepth) {
  auto noMoveWins = std::make_unique<testing::NiceMock<MockWinningStrategy>>();

  countCommand({.depth = 2}, start, std::move(noMoveWins), {}, progress, asJson);

  EXPECT_EQ(answer()["sequences"].dump(), "[9,72]");
}

}  // namespace
}  // namespace tictactoe
