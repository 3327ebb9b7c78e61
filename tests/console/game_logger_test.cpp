#include "tictactoe/console/game_logger.h"

#include <gmock/gmock.h>

#include "helpers/captured_log.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::NiceMock;

class GameLoggerTest : public testing::Test {
 protected:
  void play(Coord coord) { ASSERT_EQ(game.play(coord), MoveResult::Accepted); }

  std::shared_ptr<MockRules> rules = std::make_shared<NiceMock<MockRules>>();
  Game game{rules, std::make_unique<NiceMock<MockWinningStrategy>>()};
  CapturedLog log;
  GameLogger observer{log.logger};
};

TEST_F(GameLoggerTest, AMoveIsLoggedAtInfo) {
  play({1, 2});

  observer.onEvent(game, GameEvent::Played);

  EXPECT_EQ(log.text(), "info: move 1: X at 1,2\n");
}

TEST_F(GameLoggerTest, EachOtherEventHasItsOwnLine) {
  for (const GameEvent event :
       {GameEvent::Undone, GameEvent::Redone, GameEvent::Jumped, GameEvent::Reset}) {
    observer.onEvent(game, event);
  }

  EXPECT_EQ(log.text(),
            "info: undo to move 0\n"
            "info: redo to move 0\n"
            "info: jump to move 0\n"
            "info: new game: 3x3, 3 in a row\n");
}

TEST_F(GameLoggerTest, TheResultIsLoggedWithTheNameAsPlainText) {
  observer.setLabels({.playerNames = {"{}%n\n"}});
  EXPECT_CALL(*rules, play).WillOnce(testing::Return(Outcome::wonBy(Seat::First)));
  play({0, 0});

  observer.onEvent(game, GameEvent::Played);

  EXPECT_THAT(log.text(), testing::EndsWith("info: game over: Winner: X ({}%n?)\n"));
}

TEST_F(GameLoggerTest, IsSilentAtWarnLevel) {
  log.logger.set_level(spdlog::level::warn);

  observer.onEvent(game, GameEvent::Reset);

  EXPECT_EQ(log.text(), "");
}

}  // namespace
}  // namespace tictactoe
