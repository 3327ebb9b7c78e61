#include "game_logger.h"

#include <spdlog/sinks/ostream_sink.h>

#include <sstream>

#include "mocks.h"

using GameLoggerTest = GameWithMocks;

TEST_F(GameLoggerTest, LogsTheMoveAndTheWinner) {
  std::ostringstream lines;
  spdlog::logger logger("test", std::make_shared<spdlog::sinks::ostream_sink_st>(lines));
  letWin(kCentre);
  play({kCentre});

  GameLogger(logger).onEvent(game);

  EXPECT_THAT(lines.str(),
              testing::AllOf(testing::HasSubstr("at move 1: 1 1"), testing::HasSubstr("Ann won")));
}
