#include "session/timed_player.h"

#include "helpers/captured_log.h"
#include "helpers/games.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

TEST(TimedPlayerTest, PassesTheMoveOnAndLogsItsTimeAtDebug) {
  const Move centre{Cell{4}, Mark::X};
  auto bot = std::make_unique<MockPlayer>();
  EXPECT_CALL(*bot, name).WillOnce(testing::Return("Bob"));
  EXPECT_CALL(*bot, chooseMove).WillOnce(testing::Return(centre));
  testing::MockFunction<Seconds()> clock;
  EXPECT_CALL(clock, Call)
      .WillOnce(testing::Return(Seconds(10)))
      .WillOnce(testing::Return(Seconds(10.25)));
  CapturedLog log;
  TimedPlayer timed(std::move(bot), log.logger, clock.AsStdFunction());

  EXPECT_EQ(timed.chooseMove(gameOf("classic").game.position()), centre);
  EXPECT_EQ(log.text(), "debug: Bob thought for 0.250 s\n");
}

}  // namespace
}  // namespace tictactoe
