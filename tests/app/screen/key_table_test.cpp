#include "screen/key_table.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(KeyTableTest, NoKeyHasTwoMeanings) {
  for (const KeyEntry& entry : kKeyTable) {
    for (const Key pressed : entry.keys) EXPECT_EQ(actionOf(pressed), entry.action) << entry.name;
  }
}

TEST(KeyTableTest, AnotherKeyMeansNothing) { EXPECT_EQ(actionOf('z'), std::nullopt); }

TEST(KeyTableTest, HintsComeFromTheTable) {
  EXPECT_EQ(hintsFor({Action::Undo, Action::MoveList}), "u undo  Tab moves");
}

}  // namespace
}  // namespace tictactoe
