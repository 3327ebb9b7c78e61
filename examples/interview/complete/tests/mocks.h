#pragma once

#include <gmock/gmock.h>

#include "game.h"

// One mock for each interface. Board and MoveHistory are plain values, so tests use the real ones.

class MockWinningStrategy : public WinningStrategy {
 public:
  MOCK_METHOD(void, onPlaced, (Cell, Mark), (override));
  MOCK_METHOD(void, onRemoved, (Cell, Mark), (override));
  MOCK_METHOD(void, reset, (), (override));
  MOCK_METHOD(bool, completesLine, (const Board&, Cell), (const, override));
  MOCK_METHOD(std::set<Cell>, winningCells, (const Board&, Cell), (const, override));
};

class MockPlayer : public Player {
 public:
  using Player::Player;
  MOCK_METHOD(bool, isBot, (), (const, override));
  MOCK_METHOD(std::optional<Cell>, chooseMove, (const Board&), (override));
};

class MockGameObserver : public GameObserver {
 public:
  MOCK_METHOD(void, onEvent, (const Game&), (override));
};

/// A 3x3 game whose collaborators are all mocks. The game owns the players and the strategy, so the
/// fixture keeps a reference to each before it hands them over.
class GameWithMocks : public testing::Test {
  using NicePlayer = testing::NiceMock<MockPlayer>;
  using NiceStrategy = testing::NiceMock<MockWinningStrategy>;

  Game::Players handOverPlayers() {
    Game::Players players;
    players.push_back(std::move(ann_));
    players.push_back(std::move(bob_));
    return players;
  }

  std::unique_ptr<MockPlayer> ann_ = std::make_unique<NicePlayer>("Ann", Mark::X);
  std::unique_ptr<MockPlayer> bob_ = std::make_unique<NicePlayer>("Bob", Mark::O);
  std::unique_ptr<MockWinningStrategy> strategy_ = std::make_unique<NiceStrategy>();

 protected:
  void play(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) ASSERT_EQ(game.play(cell), MoveResult::Accepted);
  }

  /// Makes the strategy report a line for a move on `cell`, and for no other.
  void letWin(Cell cell) {
    ON_CALL(strategy, completesLine(testing::_, cell)).WillByDefault(testing::Return(true));
  }

  void fillTheBoard() {
    play({{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}, {2, 0}, {2, 1}, {2, 2}});
  }

  MockPlayer& ann = *ann_;
  MockPlayer& bob = *bob_;
  MockWinningStrategy& strategy = *strategy_;
  testing::NiceMock<MockGameObserver> observer;
  Game game{Board(3, 3), handOverPlayers(), std::move(strategy_), {&observer}};

  static constexpr Cell kCentre{1, 1};
  static constexpr Cell kCorner{2, 2};
};
