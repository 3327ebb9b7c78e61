#include "save_and_load.h"

#include "commentary.h"
#include "test_games.h"

using testing::HasSubstr;

class SaveAndLoadTest : public testing::Test {
 protected:
  void saveAndLoad() {
    std::stringstream file;
    save(saved, file);
    load(file, loaded);
  }

  std::string errorFrom(const std::string& text) {
    std::istringstream file(text);
    try {
      load(file, loaded);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "no error";
  }

  Game saved = threeByThree();
  Game loaded = threeByThree();
};

TEST_F(SaveAndLoadTest, AFinishedGameComesBackFinishedInPlaceOfTheGameInPlay) {
  play(saved, winForX());
  play(loaded, {{2, 2}});

  saveAndLoad();

  EXPECT_EQ(loaded.history().moves(), saved.history().moves());
  EXPECT_EQ(loaded.status(), GameStatus::Won);
}

TEST_F(SaveAndLoadTest, UndoneMovesCanStillBeRedone) {
  play(saved, winForX());
  ASSERT_EQ(saved.undo(), MoveResult::Accepted);

  saveAndLoad();

  EXPECT_EQ(loaded.status(), GameStatus::InProgress);
  EXPECT_EQ(loaded.redo(), MoveResult::Accepted);
  EXPECT_EQ(loaded.status(), GameStatus::Won);
}

TEST_F(SaveAndLoadTest, AnObserverHearsOfTheNextMoveAndNotOfTheLoadedOnes) {
  std::ostringstream out;
  Commentary commentary(out);
  loaded.subscribe(commentary);
  play(saved, {{1, 1}});

  saveAndLoad();
  play(loaded, {{0, 0}});

  EXPECT_EQ(out.str(), "Bob takes 0 0.\n");
}

TEST_F(SaveAndLoadTest, WindowsLineEndsAndEmptyLinesDoNoHarm) {
  EXPECT_EQ(errorFrom("1 1\r\n\r\njump 1\r\n\r\n"), "no error");
}

TEST_F(SaveAndLoadTest, ABadFileIsRefusedWithTheCauseAndHarmsNothing) {
  play(loaded, winForX());

  EXPECT_THAT(errorFrom("1 1\n1 1\njump 2\n"), HasSubstr("line 2 is illegal"));
  EXPECT_THAT(errorFrom("1 1\noops\njump 1\n"), HasSubstr("line 2 is neither"));
  EXPECT_THAT(errorFrom("1 1\n0 0\n"), HasSubstr("cut short"));

  EXPECT_EQ(loaded.status(), GameStatus::Won);
}
