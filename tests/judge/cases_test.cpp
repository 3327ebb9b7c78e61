#include "judge/cases.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

TEST(CasesTest, ALevelUsesOnlyWhatItsStatementPromises) {
  for (const JudgeLevel level : {JudgeLevel::Basic, JudgeLevel::Board, JudgeLevel::History}) {
    for (const auto& cases : {aimedCases(level), randomCases(level, 1), largeCases(level, 1)}) {
      for (const TestCase& testCase : cases) {
        const std::string input = inputOf(testCase);
        EXPECT_EQ(testCase.settings.seats, 2);
        EXPECT_TRUE(level > JudgeLevel::Basic || input.starts_with("3 3 3 2\n")) << testCase.name;
        EXPECT_TRUE(level == JudgeLevel::History || input.find_first_of("DJ") == std::string::npos)
            << testCase.name;
      }
    }
  }
}

TEST(CasesTest, AimedCasesAreShortAndCarryAdvice) {
  for (const TestCase& testCase : aimedCases(JudgeLevel::Players)) {
    EXPECT_LT(testCase.commands.size(), 15);
    EXPECT_NE(testCase.advice, "");
  }
}

TEST(CasesTest, RandomCasesFollowTheSeed) {
  const auto first = [](int seed) {
    return inputOf(randomCases(JudgeLevel::Players, seed).front());
  };

  EXPECT_EQ(first(1), first(1));
  EXPECT_NE(first(1), first(2));
}

TEST(CasesTest, LineEndsAndTrailingSpacesAreForgivenButNothingElse) {
  EXPECT_EQ(normalised(" X. \r\n\r\nO\rDraw \n\n"), " X.\n\nO\nDraw\n");
}

}  // namespace
}  // namespace tictactoe
