#include "judge/move_cost.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace tictactoe {
namespace {

/// A program, as the steps that one move takes. No clock is read here.
struct Program {
  const char* name;
  double (*stepsOfAMove)(double side, double gameLength, Pattern pattern);
  Growth growth;
  bool growsWithTheGame = false;
};

class MoveCostTest : public testing::TestWithParam<Program> {
 protected:
  /// Start-up and printing take far longer than most moves, and each run up to a tenth more.
  MoveCost measureAt(double secondsForAStep) {
    return measureMoveCost(JudgeLevel::Square, [&](const Trial& trial) {
      const double side = trial.side;
      const double gameLength = std::min(trial.moves, trial.gameLength);
      const double stepsToRead = 30;
      const double stepsOfAMove =
          trial.isOffBoard ? stepsToRead : GetParam().stepsOfAMove(side, gameLength, trial.pattern);
      const double steps = 1e6 + (side * side) + (trial.moves * stepsOfAMove);
      return steps * secondsForAStep * (1 + (static_cast<double>(random_() % 100) / 1000));
    });
  }

 private:
  std::mt19937 random_{1};
};

TEST_P(MoveCostTest, TheVerdictIsTheSameInAFastLanguageAndASlowOne) {
  for (const double secondsForAStep : {1e-9, 1e-8, 1e-7}) {
    const MoveCost cost = measureAt(secondsForAStep);

    EXPECT_EQ(cost.growth, GetParam().growth) << secondsForAStep;
    EXPECT_EQ(cost.growsWithTheGame, GetParam().growsWithTheGame) << secondsForAStep;
  }
}

INSTANTIATE_TEST_SUITE_P(
    , MoveCostTest,
    testing::Values(Program{"Sums", [](double, double, Pattern) { return 50.0; }, Growth::Constant},
                    Program{"Walk", [](double side, double, Pattern) { return 50 + (4 * side); },
                            Growth::Linear},
                    Program{"WalkAlongRuns",
                            [](double side, double, Pattern pattern) {
                              return pattern == Pattern::Rows ? 50 + side : 50;
                            },
                            Growth::Linear},
                    Program{"WalkDownColumns",
                            [](double side, double, Pattern pattern) {
                              return pattern == Pattern::Columns ? 50 + side : 50;
                            },
                            Growth::Linear},
                    Program{"WalkAlongDiagonals",
                            [](double side, double, Pattern pattern) {
                              return pattern == Pattern::Diagonals ? 50 + side : 50;
                            },
                            Growth::Linear},
                    Program{"WalkBehindOtherWork",
                            [](double side, double, Pattern) { return 2000 + side; },
                            Growth::Unclear},
                    Program{"Scan", [](double side, double, Pattern) { return 50 + (side * side); },
                            Growth::Quadratic},
                    Program{"ScanThatStopsEarly",
                            [](double side, double length, Pattern pattern) {
                              return (4 * side) + (pattern == Pattern::Rows ? length / 4 : 0);
                            },
                            Growth::Quadratic},
                    Program{"CopyOfTheHistory",
                            [](double, double length, Pattern) { return 50 + (length / 20); },
                            Growth::Constant, true},
                    Program{"BetweenTwoBands",
                            [](double side, double, Pattern) { return side * std::sqrt(side); },
                            Growth::Unclear}),
    [](const auto& test) { return test.param.name; });

TEST(AllowanceTest, ItCoversTheMovesOfASlowWalk) {
  const MoveCost walk{Growth::Linear, 1e-4, 7e-4};
  const TestCase draw{
      .name = "", .settings = {280, 280, 280}, .commands = std::vector<Command>(70'000)};

  EXPECT_GT(walk.allowanceFor(draw), 70'000 * 2e-4);
  EXPECT_EQ(MoveCost{}.allowanceFor(draw), 0);
}

TEST(TimedGamesTest, TheOutputIsTheEnginesAndTheCommandsAreWithinTheLimit) {
  std::vector<Trial> trials{{kSmallSide, 0},
                            {kSmallSide, kMostTimedMoves, Pattern::ShortRuns, kShortGame},
                            {.side = kSmallSide, .moves = 10, .isOffBoard = true}};
  for (const Pattern pattern :
       {Pattern::ShortRuns, Pattern::Rows, Pattern::Columns, Pattern::Diagonals}) {
    trials.push_back({kSmallSide, kMostTimedMoves, pattern});
  }

  for (const Trial& trial : trials) {
    for (const JudgeLevel level : {JudgeLevel::Square, JudgeLevel::Board}) {
      const TestCase timed = caseFor(trial, level);

      EXPECT_EQ(outputFor(trial, level), expectedOutputOf(timed)) << timed.name;
      EXPECT_LE(timed.commands.size(), 100'000);
    }
  }
}

}  // namespace
}  // namespace tictactoe
