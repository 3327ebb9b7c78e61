#include "session/session_logger.h"

#include "helpers/captured_log.h"
#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

class SessionLoggerTest : public testing::Test {
 protected:
  MockSession session;
  CapturedLog log;
  SessionLogger observer{session, log.logger};
};

TEST_F(SessionLoggerTest, AnOpenedGameIsNoNewGame) {
  session.shown = gameOf("classic", "0,0 1,1");

  observer.onSessionEvent({SessionEvent::Kind::Opened});

  EXPECT_EQ(log.text(), "info: opened a game at move 2: 3x3, 3 in a row (classic)\n");
}

TEST_F(SessionLoggerTest, MovesAreWordedForTheGameThatIsNowInPlay) {
  session.shown = gameOf("gravity", "3");

  observer.onSessionEvent({SessionEvent::Kind::NewBoard});
  observer.onEvent(session.shown.game, GameEvent::Played);

  EXPECT_EQ(log.text(), "info: new game: 6x7, 4 in a row (gravity)\ninfo: move 1: X at 3\n");
}

TEST_F(SessionLoggerTest, AChangeOfPlayersIsInfo) {
  session.shown.setup.players[1].kind = "hard";

  observer.onSessionEvent({SessionEvent::Kind::PlayersChanged});

  EXPECT_EQ(log.text(), "info: players: human, hard\n");
}

TEST_F(SessionLoggerTest, ARefusalIsDebugAndAFailureIsAWarning) {
  observer.onFailure({Answer::Kind::Refused, "Taken."});
  observer.onFailure({Answer::Kind::FileFailed, "Cannot open {}."});

  EXPECT_EQ(log.text(), "debug: refused: Taken.\nwarning: Cannot open {}.\n");
}

}  // namespace
}  // namespace tictactoe
