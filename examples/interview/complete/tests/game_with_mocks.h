#pragma once

#include "mocks.h"

/// A 3x3 game between Ann and Bob, whose collaborators are all mocks. Every cell is allowed, and no
/// move wins, until a test says otherwise.
class GameWithMocks : public testing::Test {
  using NicePlayer = testing::NiceMock<MockPlayer>;
  using NiceRule = testing::NiceMock<MockMoveRule>;
  using NiceStrategy = testing::NiceMock<MockWinningStrategy>;

  /// Its clones are mocks of the same kind.
  static std::unique_ptr<MockWinningStrategy> makeStrategy() {
    auto mock = std::make_unique<NiceStrategy>();
    ON_CALL(*mock, clone).WillByDefault([] { return makeStrategy(); });
    return mock;
  }

  // The game takes the strategy over, so the fixture keeps a reference to it first.
  std::unique_ptr<MockWinningStrategy> ownedStrategy_ = makeStrategy();

 protected:
  GameWithMocks() {
    ON_CALL(*rule, allows).WillByDefault(testing::Return(true));
    game.subscribe(observer);
  }

  void play(std::initializer_list<Coord> coords) {
    for (const Coord coord : coords) ASSERT_EQ(game.play(coord), MoveResult::Accepted);
  }

  void fillTheBoard() {
    for (const Coord coord : game.board().allCells()) play({coord});
  }

  /// Makes the strategy report a line for a move on `coord`, and for no other.
  void letWin(Coord coord) {
    ON_CALL(strategy, completesLine(testing::_, coord)).WillByDefault(testing::Return(true));
  }

  /// Makes the strategy's next `clone` return a new mock, which this function returns too.
  MockWinningStrategy& expectClone() {
    auto clone = std::make_unique<NiceStrategy>();
    MockWinningStrategy& reference = *clone;
    EXPECT_CALL(strategy, clone).WillOnce(testing::Return(testing::ByMove(std::move(clone))));
    return reference;
  }

  static constexpr Coord kCentre{1, 1};
  static constexpr Coord kCorner{2, 2};

  std::shared_ptr<MockPlayer> ann = std::make_shared<NicePlayer>("Ann", Mark::X);
  std::shared_ptr<MockPlayer> bob = std::make_shared<NicePlayer>("Bob", Mark::O);
  std::shared_ptr<MockMoveRule> rule = std::make_shared<NiceRule>();
  MockWinningStrategy& strategy = *ownedStrategy_;
  testing::NiceMock<MockGameObserver> observer;
  Game game{Board(3, 3), {ann, bob}, std::move(ownedStrategy_), {rule}};
};
