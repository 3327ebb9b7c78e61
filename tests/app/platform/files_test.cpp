#include "platform/files.h"

#include <gmock/gmock.h>

#include "helpers/scratch_folder.h"
#include "platform/text_input.h"
#include "text/errors.h"
#include "text/path.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class FilesTest : public testing::Test {
 protected:
  FilesTest() { writeAtomically(file, "old"); }

  static std::string textOf(const std::filesystem::path& path) {
    const auto bytes = openForReading(path, 100);
    TextInput text(*bytes);
    return {std::istreambuf_iterator<char>(text), {}};
  }

  ScratchFolder folder;
  std::filesystem::path file = folder.path / "game.json";
};

TEST_F(FilesTest, ReplacesAFileAndLeavesNoDraft) {
  writeAtomically(file, "new");

  EXPECT_EQ(contentsOf(file), "new");
  EXPECT_EQ(folder.fileCount(), 1);
}

TEST_F(FilesTest, KeepsEveryByteUnderANameInAnyScript) {
  const std::string bytes = "a\r\nb\n\x1a after Ctrl-Z";
  writeAtomically(folder.path / pathOf("Zoë 井.json"), bytes);

  EXPECT_EQ(textOf(folder.path / u8"Zoë 井.json"), bytes);
}

TEST_F(FilesTest, AMissingFolderIsNamed) {
  EXPECT_THAT([this] { writeAtomically(folder.path / "nowhere/game.json", ""); },
              ThrowsMessage<WriteError>(HasSubstr("nowhere")));
}

TEST_F(FilesTest, AFolderIsNotAnEmptyFile) {
  EXPECT_THAT([this] { textOf(folder.path); }, ThrowsMessage<InputError>(HasSubstr("directory")));
  EXPECT_THAT([this] { writeAtomically(folder.path, ""); },
              ThrowsMessage<WriteError>(HasSubstr("directory")));
}

TEST_F(FilesTest, RefusesAFileThatIsTooLargeBeforeReadingIt) {
  EXPECT_THROW(openForReading(file, 2), InputError);
}

}  // namespace
}  // namespace tictactoe
