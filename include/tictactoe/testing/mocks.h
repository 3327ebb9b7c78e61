#pragma once

#include <gmock/gmock.h>

#include "tictactoe/core/game.h"
#include "tictactoe/core/player.h"
#include "tictactoe/core/standard_rules.h"

namespace tictactoe {

/// Unless told otherwise: a 3x3 board for X and O, where every move is allowed and none ends the
/// game.
class MockRules : public Rules {
 public:
  MockRules() {
    using ::testing::Return;
    ON_CALL(*this, geometry).WillByDefault(::testing::ReturnRef(plain_.geometry()));
    ON_CALL(*this, seatCount).WillByDefault(Return(2));
    ON_CALL(*this, marksOf).WillByDefault([this](Seat seat) { return plain_.marksOf(seat); });
    ON_CALL(*this, allows).WillByDefault(Return(true));
    ON_CALL(*this, nextSeat).WillByDefault([this](const State& state) {
      return plain_.nextSeat(state);
    });
    ON_CALL(*this, play).WillByDefault([](Turn& turn, Move move) {
      turn.put(move.cell, move.mark);
      return Outcome::inProgress();
    });
  }

  MOCK_METHOD(const Geometry&, geometry, (), (const, override));
  MOCK_METHOD(int, seatCount, (), (const, override));
  MOCK_METHOD(std::span<const Mark>, marksOf, (Seat), (const, override));
  MOCK_METHOD(bool, allows, (const State&, Move), (const, override));
  MOCK_METHOD(Outcome, play, (Turn&, Move), (const, override));
  MOCK_METHOD(Seat, nextSeat, (const State&), (const, override));
  MOCK_METHOD(std::vector<Cell>, winningCells, (const State&, Cell), (const, override));

 private:
  StandardRules plain_{Geometry::grid(3, 3, 3)};
};

class MockTurn : public Turn {
 public:
  MOCK_METHOD(const State&, state, (), (const, override));
  MOCK_METHOD(void, put, (Cell, Mark), (override));
  MOCK_METHOD(void, remember, (Memo), (override));
  MOCK_METHOD(bool, completesLine, (Cell), (const, override));
};

class MockWinningStrategy : public WinningStrategy {
 public:
  MOCK_METHOD(void, start, (const Geometry&), (override));
  MOCK_METHOD(void, onPlaced, (Move), (override));
  MOCK_METHOD(void, onRemoved, (Move), (override));
  MOCK_METHOD(bool, completesLine, (const Board&, Cell), (const, override));
};

class MockGameObserver : public GameObserver {
 public:
  MOCK_METHOD(void, onEvent, (const Game&, GameEvent), (override));
};

class MockPlayer : public Player {
 public:
  MOCK_METHOD(std::string, name, (), (const, override));
  MOCK_METHOD(std::optional<Move>, chooseMove, (const Position&), (override));
  MOCK_METHOD(void, onRefused, (Move, MoveResult), (override));
};

}  // namespace tictactoe
