#include "session/leaving_guard.h"

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

class LeavingGuardTest : public testing::Test {
 protected:
  bool isRefused(const Request& request) { return guard.send(request).isFailure(); }

  testing::NiceMock<MockSession> session;
  std::string failure = "disk full";
  LeavingGuard guard{session, [this] { return failure; }};
};

TEST_F(LeavingGuardTest, EachWayToLeaveIsRefusedOnceWithTheCause) {
  for (const Request& request : std::vector<Request>{
           Quit{}, Command{Command::Kind::Reset}, SetSize{{4, 4}}, SetWinLength{3}, SetVariant{},
           OpenGame{"other.json"}, SetPlayers{std::vector<Participant>(3)}}) {
    EXPECT_CALL(session, send).Times(1);

    EXPECT_THAT(guard.send(request).message, testing::HasSubstr("disk full"));
    EXPECT_FALSE(isRefused(request));
  }
}

TEST_F(LeavingGuardTest, PlayGoesOnAndTheNextLeavingIsRefusedAgain) {
  EXPECT_TRUE(isRefused(Quit{}));

  EXPECT_FALSE(isRefused(Command{Command::Kind::Undo}));

  EXPECT_TRUE(isRefused(Quit{}));
  EXPECT_EQ(guard.view().autosaveFailure, "disk full");
}

TEST_F(LeavingGuardTest, WithoutAFailureNothingIsRefused) {
  failure.clear();

  EXPECT_FALSE(isRefused(Quit{}));
}

}  // namespace
}  // namespace tictactoe
