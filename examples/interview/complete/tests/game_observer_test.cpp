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

TEST_F(GameObserverTest, StaysWhenTheGameIsReplaced) {
  const testing::InSequence inOrder;
  EXPECT_CALL(observer, onEvent(testing::_, GameEvent::Replaced));
  EXPECT_CALL(observer, onEvent(testing::_, GameEvent::Played));

  game.replaceWith(game.trialCopy());
  play({kCentre});
}

TEST_F(GameObserverTest, HearsNothingAfterItUnsubscribes) {
  EXPECT_CALL(observer, onEvent).Times(0);

  game.unsubscribe(observer);
  play({kCentre});
}

TEST_F(GameObserverTest, MayUnsubscribeInItsCallbackAndTheNextStillHears) {
  MockGameObserver next;
  game.subscribe(next);
  EXPECT_CALL(observer, onEvent).WillOnce([this] { game.unsubscribe(observer); });
  EXPECT_CALL(next, onEvent).Times(2);

  play({kCentre, kCorner});
}

TEST_F(GameObserverTest, CannotTakeAMoveBackByThrowing) {
  EXPECT_CALL(observer, onEvent).WillOnce(testing::Throw(std::runtime_error("the disk is full")));

  EXPECT_THROW(play({kCentre}), std::runtime_error);

  EXPECT_EQ(game.board().at(kCentre), Mark::X);
}
