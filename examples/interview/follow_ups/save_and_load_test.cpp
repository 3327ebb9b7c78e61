#include "save_and_load.h"

#include "test_games.h"

using testing::HasSubstr;

class SaveAndLoadTest : public testing::Test {
 protected:
  static Game savedAndLoaded(const Game& game) {
    std::stringstream file;
    save(game, file);
    return load(file, threeByThree());
  }

  static std::string errorFrom(const std::string& text) {
    std::istringstream file(text);
    try {
      load(file, threeByThree());
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "no error";
  }

  Game game = threeByThree();
};

TEST_F(SaveAndLoadTest, AFinishedGameComesBackFinished) {
  play(game, winForX());

  const Game loaded = savedAndLoaded(game);

  EXPECT_EQ(loaded.history().moves(), game.history().moves());
  EXPECT_EQ(loaded.status(), GameStatus::Won);
}

TEST_F(SaveAndLoadTest, UndoneMovesCanStillBeRedone) {
  play(game, winForX());
  ASSERT_EQ(game.undo(), MoveResult::Accepted);

  Game loaded = savedAndLoaded(game);

  EXPECT_EQ(loaded.status(), GameStatus::InProgress);
  EXPECT_EQ(loaded.redo(), MoveResult::Accepted);
  EXPECT_EQ(loaded.status(), GameStatus::Won);
}

TEST_F(SaveAndLoadTest, WindowsLineEndsAndEmptyLinesDoNoHarm) {
  EXPECT_EQ(errorFrom("1 1\r\n\r\njump 1\r\n\r\n"), "no error");
}

TEST_F(SaveAndLoadTest, ABadFileIsRefusedWithTheCause) {
  EXPECT_THAT(errorFrom("1 1\n1 1\njump 2\n"), HasSubstr("line 2 is illegal"));
  EXPECT_THAT(errorFrom("1 1\noops\njump 1\n"), HasSubstr("line 2 is neither"));
  EXPECT_THAT(errorFrom("1 1\n0 0\n"), HasSubstr("cut short"));
}
