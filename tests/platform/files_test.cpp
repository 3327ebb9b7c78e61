#include "platform/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "helpers/scratch_folder.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

class FilesTest : public testing::Test {
 protected:
  FilesTest() { writeAtomically(file, "old"); }

  /// Lets the system write only the first few bytes, as a full disk would.
  void writeWithTooLittleRoom(sighandler_t onFull) const {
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

TEST_F(FilesTest, AFullDiskIsReportedAndLeavesOnlyTheOldFile) {
  EXPECT_EXIT(writeWithTooLittleRoom(SIG_IGN), testing::ExitedWithCode(7), "");

  EXPECT_EQ(contentsOf(file), "old");
  EXPECT_EQ(folder.fileCount(), 1);
}

TEST_F(FilesTest, AKillInMidWriteLeavesTheOldFileWhole) {
  EXPECT_EXIT(writeWithTooLittleRoom(SIG_DFL), testing::KilledBySignal(SIGXFSZ), "");

  EXPECT_EQ(contentsOf(file), "old");
}

TEST_F(FilesTest, AMissingFolderIsNamed) {
  EXPECT_THAT([this] { writeAtomically(folder.path / "nowhere/game.json", ""); },
              testing::ThrowsMessage<WriteError>(testing::HasSubstr("nowhere")));
}

TEST_F(FilesTest, KeepsALinkAndThePermissions) {
  using std::filesystem::perms;
  std::filesystem::permissions(file, perms::owner_read | perms::owner_write);
  std::filesystem::create_symlink("game.json", folder.path / "link");
  writeAtomically(folder.path / "link", "new");

  EXPECT_EQ(contentsOf(file), "new");
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(FilesTest, RefusesAFileThatIsTooLargeBeforeReadingIt) {
  EXPECT_THROW(openForReading(file, 2), InputError);
}

}  // namespace
}  // namespace tictactoe
