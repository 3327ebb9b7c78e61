#include "session/scoreboard.h"

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;

/// Two people who have no names.
class ScoreboardTest : public testing::Test {
 protected:
  ScoreboardTest() { seat({first, second}); }

  void seat(std::vector<Participant> players) {
    session.shown.setup.players = std::move(players);
    board.onSessionEvent({SessionEvent::Kind::PlayersChanged});
  }

  void hear(GameEvent event, const std::string& moves) {
    board.onEvent(gameOf("classic", moves).game, event);
  }

  Participant first{.number = 1};
  Participant second{.number = 2};
  MockSession session;
  Scoreboard board{session};
};

TEST_F(ScoreboardTest, AGameCountsOnceHoweverOftenItsEndIsRepeated) {
  hear(GameEvent::Played, kXWins);
  hear(GameEvent::Undone, "0,0");
  hear(GameEvent::Redone, kXWins);
  hear(GameEvent::Played, kXWins);

  EXPECT_THAT(board.score().wins, ElementsAre(1, 0));
}

TEST_F(ScoreboardTest, AnotherEndingReplacesTheFirstEvenAfterOtherGames) {
  hear(GameEvent::Played, kXWins);
  session.gameNumber = 2;
  hear(GameEvent::Played, kXWins);

  session.gameNumber = 1;
  hear(GameEvent::Played, kDrawnGame);

  EXPECT_THAT(board.score().wins, ElementsAre(1, 0));
  EXPECT_EQ(board.score().draws, 1);
}

TEST_F(ScoreboardTest, APointFollowsItsPlayerToAnySeat) {
  hear(GameEvent::Played, kXWins);

  seat({second, first});

  EXPECT_THAT(board.score().wins, ElementsAre(0, 1));
}

TEST_F(ScoreboardTest, ItStartsAgainWhenAPlayerIsReplaced) {
  hear(GameEvent::Played, kXWins);
  session.gameNumber = 2;
  hear(GameEvent::Played, kDrawnGame);

  seat({first, {.kind = "hard", .number = 3}});

  EXPECT_THAT(board.score(), testing::FieldsAre(ElementsAre(0, 0), 0));
}

TEST_F(ScoreboardTest, NeitherAMoveInMidGameNorAJumpToAnEndCounts) {
  hear(GameEvent::Played, "0,0");
  hear(GameEvent::Jumped, kXWins);

  EXPECT_THAT(board.score(), testing::FieldsAre(ElementsAre(0, 0), 0));
}

}  // namespace
}  // namespace tictactoe
