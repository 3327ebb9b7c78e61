#pragma once

#include <sstream>

#include "cli/commands.h"
#include "helpers/captured_log.h"
#include "helpers/games.h"
#include "helpers/mock_game_store.h"

namespace tictactoe {

/// What commands write to, and a store with no files behind it.
class CommandFixture : public testing::Test {
 protected:
  CommandFixture() { EXPECT_CALL(store, exists).Times(testing::AnyNumber()); }

  [[nodiscard]] Json answer() const { return Json::parse(out.str()); }

  std::ostringstream out;
  std::ostringstream err;
  Output asText{out, err};
  Output asJson{out, err, /*asJson=*/true};
  ProgressLine progress{err, /*isTerminal=*/false};
  testing::StrictMock<MockGameStore> store;
  PreparedGame start = gameOf("classic");
};

}  // namespace tictactoe
