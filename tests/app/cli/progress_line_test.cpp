#include "cli/progress_line.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

std::string progressShown(bool isTerminal, double secondsPerLook) {
  std::ostringstream out;
  ProgressLine(out, isTerminal, [now = 0.0, secondsPerLook]() mutable {
    return Seconds(now += secondsPerLook);
  }).show("half way");
  return out.str();
}

TEST(ProgressLineTest, LongWorkIsShownAndThenWiped) {
  EXPECT_THAT(progressShown(true, 1),
              testing::AllOf(testing::HasSubstr("half way"), testing::EndsWith(" \r")));
}

TEST(ProgressLineTest, QuickWorkAndPipesShowNothing) {
  EXPECT_EQ(progressShown(true, 0.001), "");
  EXPECT_EQ(progressShown(false, 1), "");
}

}  // namespace
}  // namespace tictactoe
