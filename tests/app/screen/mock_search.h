#pragma once

#include <gmock/gmock.h>

#include "screen/search.h"

namespace tictactoe {

class MockSearch : public Search {
 public:
  MOCK_METHOD(void, start, (const Position&, Job), (override));
  MOCK_METHOD(void, cancel, (), (override));
  MOCK_METHOD(bool, isBusy, (), (const, override));
  MOCK_METHOD(std::optional<Result>, take, (), (override));
};

}  // namespace tictactoe
