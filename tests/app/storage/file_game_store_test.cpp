#include "storage/file_game_store.h"

#include <gmock/gmock.h>

#include "helpers/captured_log.h"
#include "helpers/games.h"
#include "helpers/scratch_folder.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

class FileGameStoreTest : public testing::Test {
 protected:
  ScratchFolder folder;
  std::filesystem::path file = folder.path / "game.json";
  CapturedLog log;
  FileGameStore store{standardFactory(), log.logger};
  PreparedGame twoMoves = gameOf("classic", "0,0 1,1");
};

TEST_F(FileGameStoreTest, LoadsWhatItSaved) {
  store.save(file, twoMoves.setup, twoMoves.game);

  EXPECT_EQ(store.load(file).game.board(), twoMoves.game.board());
}

TEST_F(FileGameStoreTest, LogsSavesAndLoadsAtDebug) {
  store.save(file, twoMoves.setup, twoMoves.game);
  std::ignore = store.load(file);

  EXPECT_THAT(log.text(),
              AllOf(HasSubstr("debug: saved 2 moves to"), HasSubstr("debug: loaded 2 moves from")));
}

TEST_F(FileGameStoreTest, AFailedLoadNamesTheFileAndTheCause) {
  std::ofstream(file) << "{";

  EXPECT_THAT([&] { return store.load(file); },
              ThrowsMessage<InputError>(AllOf(HasSubstr("game.json"), HasSubstr("cut short"))));
}

TEST_F(FileGameStoreTest, OnlyAFileExists) {
  store.save(file, twoMoves.setup, twoMoves.game);

  EXPECT_TRUE(store.exists(file));
  EXPECT_FALSE(store.exists(folder.path));
  EXPECT_FALSE(store.exists(folder.path / "absent.json"));
}

}  // namespace
}  // namespace tictactoe
