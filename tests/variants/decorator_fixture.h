#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <memory>

#include "tictactoe/testing/mocks.h"

namespace tictactoe {

/// What a decorator works with: mocked inner rules on 3x3, and a mocked turn that changes `state`.
class DecoratorFixture : public testing::Test {
 protected:
  DecoratorFixture() {
    ON_CALL(turn, state).WillByDefault(testing::ReturnRef(state));
    ON_CALL(turn, put).WillByDefault([this](Cell cell, Mark mark) { state.board.set(cell, mark); });
    ON_CALL(turn, remember).WillByDefault(testing::SaveArg<0>(&state.memo));
  }

  void putX(std::initializer_list<int> cells) {
    for (const int index : cells) state.board.set(Cell{index}, Mark::X);
  }

  std::shared_ptr<MockRules> inner = std::make_shared<testing::NiceMock<MockRules>>();
  testing::NiceMock<MockTurn> turn;
  State state{Board(9)};
  Move centre{Cell{4}, Mark::X};
};

}  // namespace tictactoe
