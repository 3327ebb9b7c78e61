#include "text/text.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(TextTest, NothingThatATerminalActsOnIsPrintable) {
  EXPECT_EQ(printable("a\x1b[2J\u009b\xff\né"), "a?[2J???é");
}

TEST(TextTest, WidthCountsColumnsNotBytes) { EXPECT_EQ(displayWidth("Zoe\u0308小明"), 7); }

TEST(TextTest, ClippingNeverSplitsAWideCharacter) { EXPECT_EQ(clipped("小明小明", 6), "小..."); }

TEST(TextTest, ASpacingVowelSignHasAColumnOfItsOwn) {
  EXPECT_EQ(displayWidth("राहुल"), 4);
  EXPECT_EQ(displayWidth("விஜய்"), 4);
}

TEST(TextTest, AJoinerInANameIsKept) { EXPECT_EQ(printable("علی\u200cرضا"), "علی\u200cرضا"); }

}  // namespace
}  // namespace tictactoe
