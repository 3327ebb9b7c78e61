#include "judge/starter.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(StarterTest, AsksOnlyForWhatTheLevelNeeds) {
  for (const std::string_view language : kStarterLanguages) {
    EXPECT_THAT(starterFor(JudgeLevel::Board, language),
                AllOf(HasSubstr("--level board"), Not(HasSubstr("undo"))));
    EXPECT_THAT(starterFor(JudgeLevel::History, language),
                AllOf(HasSubstr("undo"), Not(HasSubstr("@"))));
  }
}

TEST(StarterTest, TheSquareLevelHasTheWellKnownClass) {
  EXPECT_THAT(starterFor(JudgeLevel::Square, "python"),
              HasSubstr("def move(self, row, col, player)"));
}

}  // namespace
}  // namespace tictactoe
