#pragma once

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "session/front_end.h"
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

class MockFrontEnd : public FrontEnd {
 public:
  MOCK_METHOD(void, onEvent, (const Game&, GameEvent), (override));
  MOCK_METHOD(void, onSessionEvent, (const SessionEvent&), (override));
  MOCK_METHOD(void, run, (), (override));
  MOCK_METHOD(void, warn, (const std::string&), (override));
};

inline Menus standardMenus() {
  return {standardFactory().catalogue(), standardFactory().playerKinds(),
          [] { return std::vector<RecentGame>(); }};
}

/// Matches a request of this type with these fields: `requestTo<SetWinLength>(4)`.
template <typename Typed, typename... Fields>
auto requestTo(const Fields&... fields) {
  return testing::VariantWith<Typed>(testing::FieldsAre(fields...));
}

inline auto requestFor(const Command& command) { return testing::VariantWith<Command>(command); }

}  // namespace tictactoe
