#include "mocks.h"

class GameSetUpTest : public testing::Test {
 protected:
  using NiceStrategy = testing::NiceMock<MockWinningStrategy>;

  Board board{3, 3};
  std::shared_ptr<Player> ann = std::make_shared<MockPlayer>("Ann", Mark::X);
  std::shared_ptr<Player> bob = std::make_shared<MockPlayer>("Bob", Mark::O);
  std::unique_ptr<NiceStrategy> strategy = std::make_unique<NiceStrategy>();
};

TEST_F(GameSetUpTest, OnePlayerIsTooFew) {
  EXPECT_THROW(Game(board, {ann}, std::move(strategy)), std::invalid_argument);
}

TEST_F(GameSetUpTest, TwoPlayersCannotShareAMark) {
  const auto rival = std::make_shared<MockPlayer>("Rival", Mark::X);

  EXPECT_THROW(Game(board, {ann, bob, rival}, std::move(strategy)), std::invalid_argument);
}

TEST_F(GameSetUpTest, APlayerNeedsAMark) {
  EXPECT_THROW(MockPlayer("Nobody", Mark::None), std::invalid_argument);
  EXPECT_THROW(MockPlayer("Nobody", Mark::Blocked), std::invalid_argument);
}

TEST_F(GameSetUpTest, TheBoardMustBeEmpty) {
  board.set({1, 1}, Mark::X);

  EXPECT_THROW(Game(board, {ann, bob}, std::move(strategy)), std::invalid_argument);
}

TEST_F(GameSetUpTest, TheStrategyMayRefuseTheBoard) {
  EXPECT_CALL(*strategy, start).WillOnce(testing::Throw(std::invalid_argument("too small")));

  EXPECT_THROW(Game(board, {ann, bob}, std::move(strategy)), std::invalid_argument);
}
