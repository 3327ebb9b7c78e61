#include "judge/shrink.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

std::vector<Command> jumpsUpTo(int count) {
  std::vector<Command> commands(count);
  for (int ply = 0; ply < count; ++ply) commands[ply] = {.kind = Command::Kind::Jump, .ply = ply};
  return commands;
}

TEST(ShrinkTest, KeepsOnlyWhatTheFailureNeeds) {
  const auto hasBoth = [](const std::vector<Command>& commands) {
    return std::ranges::count(commands, 17, &Command::ply) +
               std::ranges::count(commands, 803, &Command::ply) ==
           2;
  };
  EXPECT_THAT(shrink(jumpsUpTo(1000), hasBoth, [] { return true; }), testing::SizeIs(2));
}

TEST(ShrinkTest, TriesNothingOnceToldToStop) {
  testing::MockFunction<bool(const std::vector<Command>&)> stillFails;
  EXPECT_CALL(stillFails, Call).Times(0);

  EXPECT_THAT(shrink(jumpsUpTo(9), stillFails.AsStdFunction(), [] { return false; }),
              testing::SizeIs(9));
}

}  // namespace
}  // namespace tictactoe
