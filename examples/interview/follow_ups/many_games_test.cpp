#include "many_games.h"

#include <thread>

#include "test_games.h"

class ManyGamesTest : public testing::Test {
 protected:
  GameHost host;
  Move opening{Mark::X, {1, 1}};
};

TEST_F(ManyGamesTest, AClosedGameIsNotFoundButAMoveUnderWayCanFinish) {
  const GameId id = host.open(threeByThree());
  const std::shared_ptr<SharedGame> inUse = host.find(id);

  host.close(id);

  EXPECT_EQ(host.find(id), nullptr);
  EXPECT_EQ(inUse->play(opening), MoveResult::Accepted);
}

TEST_F(ManyGamesTest, EachThreadGetsGamesOfItsOwn) {
  const auto openPlayAndClose = [&] {
    for (int round = 0; round < 100; ++round) {
      const GameId id = host.open(threeByThree());
      EXPECT_EQ(host.find(id)->play(opening), MoveResult::Accepted);
      host.close(id);
    }
  };

  std::thread first(openPlayAndClose);
  std::thread second(openPlayAndClose);
  first.join();
  second.join();
}
