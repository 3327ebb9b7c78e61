#include "tictactoe/testing/mocks.h"

namespace tictactoe {

class ObserverListTest : public testing::Test {
 protected:
  void notify() { list.notify(game, GameEvent::Played); }

  Game game{std::make_shared<testing::NiceMock<MockRules>>(),
            std::make_unique<testing::NiceMock<MockWinningStrategy>>()};
  ObserverList list;
  testing::StrictMock<MockGameObserver> first;
  testing::StrictMock<MockGameObserver> second;
  Subscription firstSubscription = list.add(first);
  Subscription secondSubscription = list.add(second);
};

static_assert(std::movable<Subscription> && !std::copyable<Subscription>);

TEST_F(ObserverListTest, CallsInSubscriptionOrder) {
  firstSubscription = list.add(first);
  const testing::InSequence inOrder;
  EXPECT_CALL(second, onEvent);
  EXPECT_CALL(first, onEvent);
  notify();
}

TEST_F(ObserverListTest, AnObserverMayDropItsOwnSubscription) {
  EXPECT_CALL(first, onEvent).WillOnce([this] { firstSubscription = {}; });
  EXPECT_CALL(second, onEvent).Times(2);
  notify();
  notify();
}

TEST_F(ObserverListTest, AnObserverDroppedDuringAnEventDoesNotHearIt) {
  EXPECT_CALL(first, onEvent).WillOnce([this] { secondSubscription = {}; });
  EXPECT_CALL(second, onEvent).Times(0);
  notify();
}

TEST_F(ObserverListTest, AnObserverAddedDuringAnEventHearsTheNext) {
  secondSubscription = {};
  EXPECT_CALL(first, onEvent)
      .WillOnce([this] { secondSubscription = list.add(second); })
      .WillOnce(testing::Return());
  EXPECT_CALL(second, onEvent).Times(1);
  notify();
  notify();
}

TEST_F(ObserverListTest, TheOthersStillHearWhenOneThrows) {
  EXPECT_CALL(first, onEvent).WillOnce(testing::Throw(std::range_error("first")));
  EXPECT_CALL(second, onEvent).WillOnce(testing::Throw(std::logic_error("second")));

  EXPECT_THROW(notify(), std::range_error);
  EXPECT_FALSE(list.isNotifying());
}

TEST_F(ObserverListTest, ASubscriptionMayOutliveItsList) {
  list = ObserverList();
  secondSubscription = list.add(second);
  firstSubscription = {};

  EXPECT_CALL(second, onEvent);
  notify();
}

}  // namespace tictactoe
