#pragma once

#include <gmock/gmock.h>

#include "../src/game.h"
#include "../src/prompt.h"

// One mock for each interface. Board and MoveHistory are plain values, so tests use the real ones.

class MockWinningStrategy : public WinningStrategy {
 public:
  MOCK_METHOD(void, start, (const Board&), (override));
  MOCK_METHOD(void, onPlaced, (Coord, Mark), (override));
  MOCK_METHOD(void, onRemoved, (Coord, Mark), (override));
  MOCK_METHOD(bool, completesLine, (const Board&, Coord), (const, override));
  MOCK_METHOD(std::set<Coord>, winningCells, (const Board&, Coord), (const, override));
  MOCK_METHOD(std::unique_ptr<WinningStrategy>, clone, (), (const, override));
};

class MockMoveRule : public MoveRule {
 public:
  MOCK_METHOD(bool, allows, (const Board&, const MoveHistory&, Move), (const, override));
};

class MockPlayer : public Player {
 public:
  using Player::Player;
  MOCK_METHOD(std::optional<Move>, chooseMove, (const Game&), (override));
  MOCK_METHOD(void, onRefused, (MoveResult), (override));
};

class MockPrompt : public Prompt {
 public:
  MOCK_METHOD(std::optional<Move>, askForMove, (const Game&), (override));
  MOCK_METHOD(void, explainRefusal, (MoveResult), (override));
};

class MockGameObserver : public GameObserver {
 public:
  MOCK_METHOD(void, onEvent, (const Game&, GameEvent), (override));
};
