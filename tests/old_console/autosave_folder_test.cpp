#include "old_console/autosave_folder.h"

#include <gtest/gtest.h>

#include "helpers/scratch_folder.h"
#include "platform/files.h"

namespace tictactoe {
namespace {

TEST(AutosaveFolderTest, KeepsTheNewestGamesAndListsThemFirst) {
  const ScratchFolder scratch;
  const AutosaveFolder folder(scratch.path);
  std::vector<std::filesystem::path> written;
  for (int age = 0; age < 25; ++age) {
    written.push_back(folder.newFile());
    writeAtomically(written.back(), "{}");
    last_write_time(written.back(),
                    std::filesystem::file_time_type::clock::now() - std::chrono::hours(age));
  }
  folder.prepare();

  written.resize(AutosaveFolder::kGamesKept);
  EXPECT_EQ(folder.games(), written);
}

}  // namespace
}  // namespace tictactoe
