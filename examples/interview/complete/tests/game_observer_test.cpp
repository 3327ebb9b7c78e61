#include "game_observer.h"

#include "game_with_mocks.h"

using GameObserverTest = GameWithMocks;

TEST_F(GameObserverTest, HearsOfAMoveAfterItHasHappened) {
  EXPECT_CALL(observer, onEvent(testing::_, GameEvent::Played))
      .WillOnce([](const Game& seen, GameEvent) { EXPECT_EQ(seen.board().at(kCentre), Mark::X); });

  play({kCentre});
}

TEST_F(GameObserverTest, IsToldWhatHappened) {
  play({kCentre});
  const testing::InSequence inOrder;
  EXPECT_CALL(observer, onEvent(testing::_, GameEvent::Undone));
  EXPECT_CALL(observer, onEvent(testing::_, GameEvent::Redone));
  EXPECT_CALL(observer, onEvent(testing::_, GameEvent::Reset));

  EXPECT_EQ(game.undo(), MoveResult::Accepted);
  EXPECT_EQ(game.redo(), MoveResult::Accepted);
  game.reset();
}

TEST_F(GameObserverTest, HearsOnceOfAJumpOverManyMoves) {
  fillTheBoard();
  EXPECT_CALL(observer, onEvent(testing::_, GameEvent::Jumped)).Times(1);

  EXPECT_EQ(game.jumpTo(0), MoveResult::Accepted);
}

TEST_F(GameObserverTest, HearsNothingAfterItUnsubscribes) {
  EXPECT_CALL(observer, onEvent).Times(0);

  game.unsubscribe(observer);
  play({kCentre});
}
