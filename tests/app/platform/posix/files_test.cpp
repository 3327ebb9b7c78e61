#include "platform/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "helpers/scratch_folder.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

class PosixFilesTest : public testing::Test {
 protected:
  PosixFilesTest() { writeAtomically(file, "old"); }

  /// Lets the system write only the first few bytes, as a full disk would.
  void writeWithTooLittleRoom(void (*onFull)(int)) const {
    const rlimit fewBytes{5, 5};
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_FSIZE, &fewBytes);
    setrlimit(RLIMIT_CORE, &noCoreFile);
    std::signal(SIGXFSZ, onFull);
    try {
      writeAtomically(file, "much longer than that");
    } catch (const WriteError&) {
      std::_Exit(7);
    }
  }

  ScratchFolder folder;
  std::filesystem::path file = folder.path / "game.json";
};

TEST_F(PosixFilesTest, AFullDiskIsReportedAndLeavesOnlyTheOldFile) {
  EXPECT_EXIT(writeWithTooLittleRoom(SIG_IGN), testing::ExitedWithCode(7), "");

  EXPECT_EQ(contentsOf(file), "old");
  EXPECT_EQ(folder.fileCount(), 1);
}

TEST_F(PosixFilesTest, AKillInMidWriteLeavesTheOldFileWhole) {
  EXPECT_EXIT(writeWithTooLittleRoom(SIG_DFL), testing::KilledBySignal(SIGXFSZ), "");

  EXPECT_EQ(contentsOf(file), "old");
}

TEST_F(PosixFilesTest, KeepsALinkAndThePermissions) {
  using std::filesystem::perms;
  std::filesystem::permissions(file, perms::owner_read | perms::owner_write);
  std::filesystem::create_symlink("game.json", folder.path / "link");
  writeAtomically(folder.path / "link", "new");

  EXPECT_EQ(contentsOf(file), "new");
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
}

}  // namespace
}  // namespace tictactoe
