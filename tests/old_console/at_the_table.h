#pragma once

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "helpers/mock_game_store.h"
#include "old_console/line/prompt.h"
#include "old_console/screen/thinker.h"
#include "old_console/table.h"
#include "platform/terminal.h"

namespace tictactoe {

class MockThinker : public Thinker {
 public:
  MOCK_METHOD(void, findMove, (const Position&, std::string), (override));
  MOCK_METHOD(void, analyse, (const Position&), (override));
  MOCK_METHOD(void, cancel, (), (override));
  MOCK_METHOD(std::optional<Thought>, take, (), (override));
};

class MockTerminal : public Terminal {
 public:
  MOCK_METHOD(Canvas, newCanvas, (), (const, override));
  MOCK_METHOD(void, show, (const Canvas&), (override));
  MOCK_METHOD(Input, waitForInput, (), (override));
  MOCK_METHOD(void, wake, (), (override));
};

class MockPrompt : public Prompt {
 public:
  MOCK_METHOD(Request, peek, (), (override));
  MOCK_METHOD(void, pop, (), (override));
  MOCK_METHOD(void, say, (const std::string&), (override));
  MOCK_METHOD(void, refuse, (const std::string&), (override));
  MOCK_METHOD(bool, confirm, (const std::string&), (override));
};

/// A classic game between two people, with no real files.
class AtTheTable : public testing::Test {
 protected:
  [[nodiscard]] int ply() const { return record.game.history().cursor(); }

  PreparedGame record = gameOf("classic");
  testing::NiceMock<MockGameStore> store;
  Table table{record, standardFactory(), store};
};

using testing::_;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::Return;
using testing::Throw;

}  // namespace tictactoe
