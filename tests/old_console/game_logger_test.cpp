#include "old_console/game_logger.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/ostream_sink.h>

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

TEST(GameLoggerTest, LogsMovesAndTheResultWithNamesAsPlainText) {
  std::ostringstream log;
  spdlog::logger logger("test", std::make_shared<spdlog::sinks::ostream_sink_st>(log));
  PreparedGame record = gameOf("classic");
  record.setup.players[0].name = "{}%n\n";
  GameLogger observer(logger, record);
  const Subscription subscription = record.game.subscribe(observer);
  playScript(record, kXWins);

  EXPECT_THAT(log.str(),
              AllOf(HasSubstr("move 2: O at 1,0"), HasSubstr("game over: Winner: X ({}%n?)")));
}

}  // namespace
}  // namespace tictactoe
