#pragma once

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "session/session_control.h"

namespace tictactoe {

/// Records requests and acts on none. Its view shows whatever the test puts in `shown`.
class MockSession : public SessionControl {
 public:
  MOCK_METHOD(void, send, (const Request&), (override));
  MOCK_METHOD(bool, advance, (), (override));
  MOCK_METHOD(bool, wouldReplace, (const std::filesystem::path&), (const, override));

  [[nodiscard]] SessionView view() const override {
    return {shown.setup, shown.game, nextMover, "suggested.json"};
  }

  PreparedGame shown = gameOf("classic");
  NextMover nextMover = NextMover::Person;
};

/// Matches a request of this type with these fields: `requestTo<SetWinLength>(4)`.
template <typename Typed, typename... Fields>
auto requestTo(const Fields&... fields) {
  return testing::VariantWith<Typed>(testing::FieldsAre(fields...));
}

inline auto requestFor(const Command& command) { return testing::VariantWith<Command>(command); }

}  // namespace tictactoe
