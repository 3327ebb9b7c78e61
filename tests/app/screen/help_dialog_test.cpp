#include "screen/help_dialog.h"

#include <gmock/gmock.h>

#include "screen/key_table.h"

namespace tictactoe {
namespace {

class HelpDialogTest : public testing::Test {
 protected:
  Extent room{76, 19};
  HelpDialog dialog{"Mine: my rules.", [this] { return room; }};
};

TEST_F(HelpDialogTest, StartsWithTheRulesAndListsEveryKey) {
  const std::vector<std::string> lines = dialog.view(room).lines;

  EXPECT_EQ(lines.front(), "Mine: my rules.");
  for (const KeyEntry& entry : kKeyTable) {
    EXPECT_THAT(lines, testing::Contains(testing::HasSubstr(std::string(entry.help))));
  }
}

TEST_F(HelpDialogTest, WhereItFitsAnyKeyClosesIt) { EXPECT_TRUE(dialog.handle(key::kDown).closes); }

TEST_F(HelpDialogTest, OnTheSmallestScreenNoLineIsCutAndItScrollsToItsEnd) {
  room = {36, 7};
  for (const std::string& line : dialog.view(room).lines) {
    EXPECT_LE(std::ssize(line), room.width) << line;
  }

  EXPECT_FALSE(dialog.handle(key::kEnd).closes);

  EXPECT_THAT(dialog.view(room).lines, testing::SizeIs(room.height));
  EXPECT_THAT(dialog.view(room).lines.back(), testing::EndsWith("choice"));
}

}  // namespace
}  // namespace tictactoe
