#include "platform/process_runner.h"

#include <gmock/gmock.h>

#include "text/errors.h"

namespace tictactoe {
namespace {

TEST(ProcessRunnerTest, SaysThatItNeedsWsl) {
  EXPECT_THAT([] { makeProcessRunner({"mine"}, std::chrono::seconds(1)); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("WSL")));
}

}  // namespace
}  // namespace tictactoe
