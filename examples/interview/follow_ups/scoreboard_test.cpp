#include "scoreboard.h"

#include "save_and_load.h"
#include "test_games.h"

class ScoreboardTest : public testing::Test {
 protected:
  ScoreboardTest() {
    game.subscribe(scoreboard);
    play(game, winForX());
  }

  Scoreboard scoreboard;
  Game game = threeByThree();
};

TEST_F(ScoreboardTest, WinsAddUpOverGames) {
  game.reset();
  play(game, winForX());

  EXPECT_EQ(scoreboard.winsOf("Ann"), 2);
  EXPECT_EQ(scoreboard.winsOf("Bob"), 0);
}

TEST_F(ScoreboardTest, AWinThatIsRedoneOrPlayedAgainCountsOnce) {
  ASSERT_EQ(game.undo(), MoveResult::Accepted);
  ASSERT_EQ(game.redo(), MoveResult::Accepted);
  ASSERT_EQ(game.undo(), MoveResult::Accepted);
  play(game, {winForX().back()});

  EXPECT_EQ(scoreboard.winsOf("Ann"), 1);
}

TEST_F(ScoreboardTest, LookingBackBeforeTheNextGameKeepsThePoint) {
  ASSERT_EQ(game.jumpTo(2), MoveResult::Accepted);
  game.reset();

  EXPECT_EQ(scoreboard.winsOf("Ann"), 1);
}

TEST_F(ScoreboardTest, ADifferentEndingReplacesTheResult) {
  ASSERT_EQ(game.undo(), MoveResult::Accepted);
  play(game, {{2, 2}, {1, 2}});

  EXPECT_EQ(scoreboard.winsOf("Ann"), 0);
  EXPECT_EQ(scoreboard.winsOf("Bob"), 1);
}

TEST_F(ScoreboardTest, AGameThatIsTakenBackAndLeftCountsAsItLastEnded) {
  ASSERT_EQ(game.undo(), MoveResult::Accepted);
  play(game, {{2, 2}});

  game.reset();

  EXPECT_EQ(scoreboard.winsOf("Ann"), 1);
}

TEST_F(ScoreboardTest, ADrawCountsAndAnUnfinishedGameDoesNot) {
  game.reset();
  play(game, {{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 0}, {1, 2}, {2, 1}, {2, 0}, {2, 2}});
  game.reset();
  play(game, {{0, 0}});

  EXPECT_EQ(scoreboard.draws(), 1);
}

TEST_F(ScoreboardTest, TheScoreFollowsPlayersWhoSwapMarks) {
  const Game::Players swapped{std::make_shared<WinOrBlockBot>("Bob", Mark::X),
                              std::make_shared<WinOrBlockBot>("Ann", Mark::O)};

  game.replaceWith(Game(Board(3, 3), swapped, std::make_unique<SumArrayStrategy>()));
  play(game, winForX());

  EXPECT_EQ(scoreboard.winsOf("Ann"), 1);
  EXPECT_EQ(scoreboard.winsOf("Bob"), 1);
}

TEST_F(ScoreboardTest, LoadingAFinishedGameScoresNothing) {
  std::stringstream file;
  save(game, file);

  load(file, game);

  EXPECT_EQ(scoreboard.winsOf("Ann"), 1);
}

TEST_F(ScoreboardTest, ALoadedGameIsANewOne) {
  std::stringstream file;
  save(game, file);

  load(file, game);
  ASSERT_EQ(game.undo(), MoveResult::Accepted);
  play(game, {winForX().back()});

  EXPECT_EQ(scoreboard.winsOf("Ann"), 2);
}
