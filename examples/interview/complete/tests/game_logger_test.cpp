#include "game_logger.h"

#include <spdlog/sinks/ostream_sink.h>

#include <sstream>

#include "game_with_mocks.h"

using testing::HasSubstr;

class GameLoggerTest : public GameWithMocks {
 protected:
  std::ostringstream lines;
  spdlog::logger logger{"test", std::make_shared<spdlog::sinks::ostream_sink_st>(lines)};
  GameLogger log{logger};
};

TEST_F(GameLoggerTest, LogsTheMoveAndTheWinner) {
  letWin(kCentre);
  play({kCentre});

  log.onEvent(game, GameEvent::Played);

  EXPECT_THAT(lines.str(), HasSubstr("X plays 1 1"));
  EXPECT_THAT(lines.str(), HasSubstr("Ann wins"));
}

TEST_F(GameLoggerTest, ARedoIsNotLoggedAsAnotherWin) {
  letWin(kCentre);
  play({kCentre});

  log.onEvent(game, GameEvent::Redone);

  EXPECT_THAT(lines.str(), HasSubstr("redo to move 1"));
  EXPECT_THAT(lines.str(), testing::Not(HasSubstr("wins")));
}
