#pragma once

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "session/front_end.h"
#include "session/session_control.h"

namespace tictactoe {

/// Records requests and acts on none. Its view shows whatever the test puts in `shown`.
class MockSession : public SessionControl {
 public:
  MOCK_METHOD(Answer, send, (const Request&), (override));
  MOCK_METHOD(bool, advance, (), (override));
  MOCK_METHOD(bool, wouldReplace, (const std::filesystem::path&), (const, override));

  [[nodiscard]] SessionView view() const override {
    return {shown.setup, shown.game,     nextMover, "suggested.json", /*canBringBack=*/false,
            gameNumber,  autosaveFailure};
  }

  PreparedGame shown = gameOf("classic");
  NextMover nextMover = NextMover::Person;
  int gameNumber = 1;
  std::string autosaveFailure;
};

class MockFrontEnd : public FrontEnd {
 public:
  MOCK_METHOD(void, onEvent, (const Game&, GameEvent), (override));
  MOCK_METHOD(void, onSessionEvent, (const SessionEvent&), (override));
  MOCK_METHOD(void, run, (), (override));
  MOCK_METHOD(void, warn, (const std::string&), (override));
};

/// `recent` must outlive the result.
inline Surroundings surroundingsWith(const std::vector<RecentGame>& recent) {
  return {standardFactory().catalogue(), standardFactory().playerKinds(),
          [&recent] { return recent; }};
}

/// Matches a request of this type with these fields: `requestTo<SetWinLength>(4)`.
template <typename Typed, typename... Fields>
auto requestTo(const Fields&... fields) {
  return testing::VariantWith<Typed>(testing::FieldsAre(fields...));
}

inline auto requestFor(const Command& command) { return testing::VariantWith<Command>(command); }

}  // namespace tictactoe
