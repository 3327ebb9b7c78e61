#include "cli/log.h"

#include <gmock/gmock.h>

#include "helpers/scratch_folder.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

TEST(LogTest, IsOffUnlessAskedFor) { EXPECT_EQ(Log({}).logger().level(), spdlog::level::off); }

TEST(LogTest, AFileAloneGetsInfoAndAbove) {
  const ScratchFolder folder;
  Log log({.file = (folder.path / "log.txt").string()});

  log.logger().debug("detail");
  log.logger().info("a move");

  EXPECT_THAT(
      contentsOf(folder.path / "log.txt"),
      testing::AllOf(testing::HasSubstr("a move"), testing::Not(testing::HasSubstr("detail"))));
}

TEST(LogTest, AFileThatCannotBeOpenedIsAWriteError) {
  const ScratchFolder folder;

  EXPECT_THROW(Log({.file = folder.path.string()}), WriteError);
}

}  // namespace
}  // namespace tictactoe
