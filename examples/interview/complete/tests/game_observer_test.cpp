#include "game_observer.h"

#include "mocks.h"

using GameObserverTest = GameWithMocks;

TEST_F(GameObserverTest, HearsOfAMoveAfterItHasHappened) {
  EXPECT_CALL(observer, onEvent).WillOnce([](const Game& seen) {
    EXPECT_EQ(seen.board().at(kCentre), Mark::X);
  });

  play({kCentre});
}

TEST_F(GameObserverTest, HearsOnceOfAJumpOverManyMoves) {
  fillTheBoard();
  EXPECT_CALL(observer, onEvent).Times(1);

  EXPECT_EQ(game.jumpTo(0), MoveResult::Accepted);
}

TEST_F(GameObserverTest, HearsOfAReset) {
  EXPECT_CALL(observer, onEvent);

  game.reset();
}
