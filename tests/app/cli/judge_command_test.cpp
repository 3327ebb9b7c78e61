#include "cli/command_fixture.h"
#include "helpers/mock_runner.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

class JudgeCommandTest : public CommandFixture {
 protected:
  testing::StrictMock<MockRunner> runner;
};

TEST_F(JudgeCommandTest, DescribesTheLevel) {
  describeProblem({.describe = true}, asText);
  EXPECT_THAT(out.str(), testing::HasSubstr("level basic"));
}

TEST_F(JudgeCommandTest, AWrongAnswerFailsWithBothOutputs) {
  EXPECT_CALL(runner, run).WillRepeatedly(testing::Return(RunResult{.output = "wrong\n"}));

  EXPECT_FALSE(judgeCommand({.program = {"mine"}}, /*seed=*/1, runner, progress, asJson));
  EXPECT_EQ(answer()["expected"], "...\n...\n...\nIn Progress\n");
  EXPECT_EQ(answer()["actual"], "wrong\n");
}

TEST_F(JudgeCommandTest, NeedsAProgram) {
  EXPECT_THROW(judgeCommand({}, /*seed=*/1, runner, progress, asText), InputError);
}

}  // namespace
}  // namespace tictactoe
