#include "session/scoreboard.h"

#include <gtest/gtest.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

class ScoreboardTest : public testing::Test {
 protected:
  void hear(GameEvent event, const std::string& moves) {
    board.onEvent(gameOf("classic", moves).game, event);
  }

  Scoreboard board;
  const Score& score = board.score();
};

TEST_F(ScoreboardTest, AGameCountsOnceHoweverOftenItsEndIsRepeated) {
  hear(GameEvent::Played, kXWins);
  hear(GameEvent::Undone, "0,0");
  hear(GameEvent::Redone, kXWins);
  hear(GameEvent::Played, kXWins);

  EXPECT_EQ(score.wins(Seat::First), 1);
}

TEST_F(ScoreboardTest, AnotherEndingReplacesTheFirst) {
  hear(GameEvent::Played, kXWins);
  hear(GameEvent::Played, kDrawnGame);

  EXPECT_EQ(score.wins(Seat::First), 0);
  EXPECT_EQ(score.draws(), 1);
}

TEST_F(ScoreboardTest, GamesAddUpAcrossResetsAndNewBoards) {
  hear(GameEvent::Played, kXWins);
  hear(GameEvent::Reset, "");
  hear(GameEvent::Played, kXWins);
  board.onSessionEvent({SessionEvent::Kind::NewBoard});
  hear(GameEvent::Played, kXWins);

  EXPECT_EQ(score.wins(Seat::First), 3);
}

TEST_F(ScoreboardTest, NewPlayersStartFromZero) {
  hear(GameEvent::Played, kXWins);

  board.onSessionEvent({SessionEvent::Kind::PlayersChanged});

  EXPECT_EQ(score.wins(Seat::First), 0);
}

TEST_F(ScoreboardTest, InARematchTheScoreFollowsThePlayer) {
  hear(GameEvent::Played, kXWins);

  board.onSessionEvent({SessionEvent::Kind::Rematch});

  EXPECT_EQ(score.wins(Seat::First), 0);
  EXPECT_EQ(score.wins(Seat::Second), 1);
}

}  // namespace
}  // namespace tictactoe
