#include "storage/autosave_folder.h"

#include "helpers/games.h"
#include "helpers/mock_game_store.h"
#include "helpers/scratch_folder.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

using testing::_;

class AutosaveFolderTest : public testing::Test {
 protected:
  AutosaveFolderTest() {
    ON_CALL(store, save).WillByDefault([](const auto& path, auto&&...) {
      std::ofstream(path) << "{}";
    });
    ON_CALL(store, load).WillByDefault([] { return gameOf("classic", "0,0"); });
  }

  [[nodiscard]] std::filesystem::path addGame(int hoursOld) const {
    std::filesystem::path file = scratch.path / ("autosave-" + std::to_string(hoursOld) + ".json");
    std::ofstream(file) << "{}";
    last_write_time(file,
                    std::filesystem::file_time_type::clock::now() - std::chrono::hours(hoursOld));
    return file;
  }

  void save() { folder.save(prepared.setup, prepared.game); }

  ScratchFolder scratch;
  testing::NiceMock<MockGameStore> store;
  AutosaveFolder folder{scratch.path, store};
  PreparedGame prepared = gameOf("classic");
};

TEST_F(AutosaveFolderTest, OneRunKeepsOneFileUntilItMovesOn) {
  save();
  save();
  EXPECT_EQ(scratch.fileCount(), 1);

  folder.moveOn(/*mayGoBack=*/true);
  save();
  EXPECT_EQ(scratch.fileCount(), 2);
}

TEST_F(AutosaveFolderTest, ClearRemovesOnlyThisRunsFile) {
  std::ignore = addGame(/*hoursOld=*/1);
  save();

  folder.clear();

  EXPECT_EQ(scratch.fileCount(), 1);
}

TEST_F(AutosaveFolderTest, GoingBackWritesToTheEarlierFileAgain) {
  save();
  folder.moveOn(/*mayGoBack=*/true);

  folder.goBack();
  save();

  EXPECT_EQ(scratch.fileCount(), 1);
}

TEST_F(AutosaveFolderTest, AGameThatIsTakenOverGetsANameOfOurOwn) {
  const std::filesystem::path theirs = addGame(/*hoursOld=*/1);
  EXPECT_CALL(store, save(testing::Ne(theirs), _, _));

  folder.takeOver(theirs);
  save();

  EXPECT_EQ(scratch.fileCount(), 1);
}

TEST_F(AutosaveFolderTest, AFileThatIsNoAutosaveIsNotTakenOver) {
  std::ofstream(scratch.path / "mine.json") << "{}";

  folder.takeOver(scratch.path / "mine.json");

  EXPECT_TRUE(exists(scratch.path / "mine.json"));
}

TEST_F(AutosaveFolderTest, ADamagedGameIsPassedOverWithANotice) {
  const std::filesystem::path good = addGame(/*hoursOld=*/2);
  ON_CALL(store, load(good)).WillByDefault([] { return gameOf("gomoku", "7,7"); });
  ON_CALL(store, load(addGame(/*hoursOld=*/1))).WillByDefault([]() -> PreparedGame {
    throw InputError("damaged");
  });
  std::string notice;

  EXPECT_EQ(folder.newestGame(notice), good);
  EXPECT_THAT(notice, testing::HasSubstr("damaged"));
  EXPECT_THAT(folder.recentGames(), testing::ElementsAre(testing::FieldsAre(
                                        good, "gomoku 15x15, human v human, 1 move")));
}

TEST_F(AutosaveFolderTest, ResumeNeedsAGame) {
  std::string notice;

  EXPECT_THROW(std::ignore = folder.newestGame(notice), InputError);
}

TEST_F(AutosaveFolderTest, NoGameGoesToMakeRoomAndOnlyTheNewestAreReadForTheList) {
  const std::filesystem::path newest = addGame(/*hoursOld=*/1);
  for (int hoursOld = 2; hoursOld <= 50; ++hoursOld) std::ignore = addGame(hoursOld);
  EXPECT_CALL(store, load).Times(AutosaveFolder::kGamesListed);

  save();

  EXPECT_EQ(scratch.fileCount(), 51);
  EXPECT_EQ(folder.recentGames().front().file, newest);
}

}  // namespace
}  // namespace tictactoe
