#include "screen/help_dialog.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

HelpDialog helpForMine() { return HelpDialog({.name = "mine", .summary = "My rules."}); }

TEST(HelpDialogTest, StartsWithTheVariantsRules) {
  EXPECT_EQ(helpForMine().view({76, 19}).lines.front(), "mine: My rules.");
}

TEST(HelpDialogTest, SaysWhenItDoesNotFit) {
  EXPECT_THAT(helpForMine().view({76, 19}).footer, testing::IsEmpty());
  EXPECT_THAT(helpForMine().view({36, 7}).footer,
              testing::ElementsAre(testing::HasSubstr("Enlarge")));
}

}  // namespace
}  // namespace tictactoe
