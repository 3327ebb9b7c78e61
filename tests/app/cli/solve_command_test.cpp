#include "cli/command_fixture.h"

namespace tictactoe {
namespace {

using SolveCommandTest = CommandFixture;

TEST_F(SolveCommandTest, PrintsTheValueAndABestMove) {
  solveCommand({}, gameOf("classic", "0,0 1,0 0,1 1,1"), {}, progress, asText);

  EXPECT_THAT(out.str(), testing::StartsWith("X to move: win in 1\nBest move: 0,2\n"));
}

TEST_F(SolveCommandTest, AllGivesEveryLegalMove) {
  solveCommand({.all = true}, gameOf("classic", "1,1 0,1"), {}, progress, asJson);

  EXPECT_EQ(answer()["moves"].size(), 7);
  EXPECT_EQ(answer()["moves"]["2,1"].dump(), R"({"value":"draw","plies":null})");
}

TEST_F(SolveCommandTest, AllListsGravityByColumn) {
  solveCommand({.all = true}, gameOf("gravity", "2", boardOf(3, 3, 3)), {}, progress, asText);

  EXPECT_LT(out.str().find("\n  0 "), out.str().find("\n  2 "));
}

TEST_F(SolveCommandTest, GivesUpAfterItsOwnTime) {
  testing::MockFunction<Seconds()> clock;
  EXPECT_CALL(clock, Call)
      .WillOnce(testing::Return(Seconds(0)))
      .WillRepeatedly(testing::Return(Seconds(5)));

  solveCommand({.time = 5}, gameOf("ultimate"),
               {.time = Seconds(3600), .clock = clock.AsStdFunction()}, progress, asJson);

  EXPECT_EQ(answer()["value"], "unknown");
  EXPECT_EQ(answer()["limit"], "time");
}

TEST_F(SolveCommandTest, SaysWhichOptionWouldHelp) {
  solveCommand({}, gameOf("ultimate"), {.memoryMiB = 0}, progress, asText);

  EXPECT_THAT(out.str(), testing::HasSubstr("--memory"));
}

}  // namespace
}  // namespace tictactoe
