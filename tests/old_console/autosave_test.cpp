#include "old_console/autosave.h"

#include "helpers/scratch_folder.h"
#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

class AutosaveTest : public AtTheTable {
 protected:
  ScratchFolder folder;
  std::filesystem::path file = folder.path / "autosave-1.json";
  testing::MockFunction<void(const std::string&)> warn;
  Autosave autosave{record, store, AutosaveFolder(folder.path), file, warn.AsStdFunction()};
  Subscription subscription = record.game.subscribe(autosave);
};

TEST_F(AutosaveTest, SavesAfterEachCommandButNeverAGameWithoutMoves) {
  EXPECT_CALL(store, save(file, _, _)).Times(2);
  playScript(record, "1,1 undo reset");
}

TEST_F(AutosaveTest, AFinishedGameLeavesNoFile) {
  std::ofstream(file) << "{}";
  playScript(record, kXWins);

  EXPECT_EQ(folder.fileCount(), 0);
}

TEST_F(AutosaveTest, AnOpenedGameGetsAFileOfItsOwn) {
  EXPECT_CALL(store, save(Not(file), _, _));
  autosave.onEvent(gameOf("classic", "1,1").game, GameEvent::Reset);
}

TEST_F(AutosaveTest, AFailureWarnsOnceAndPlayGoesOn) {
  EXPECT_CALL(store, save).WillRepeatedly(Throw(WriteError("disk full")));
  EXPECT_CALL(warn, Call(HasSubstr("disk full")));
  playScript(record, "0,0 1,1 2,2");
}

}  // namespace
}  // namespace tictactoe
