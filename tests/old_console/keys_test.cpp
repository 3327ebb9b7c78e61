#include "old_console/screen/keys.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

Input key(char32_t character) { return {Input::Kind::Character, character}; }

TEST(KeysTest, LettersAndArrowsMoveAlike) {
  EXPECT_EQ(actionFor(key('h'), Focus::Board), actionFor({Input::Kind::Left}, Focus::Board));
}

TEST(KeysTest, InAFileNameLettersAreOnlyText) {
  EXPECT_EQ(actionFor(key('q'), Focus::SaveAs), Action::Type);
}

TEST(KeysTest, OnlyYReplacesAFile) {
  EXPECT_EQ(actionFor(key('Y'), Focus::ConfirmReplace), Action::Confirm);
  EXPECT_EQ(actionFor({Input::Kind::Enter}, Focus::ConfirmReplace), Action::Cancel);
  EXPECT_EQ(actionFor({Input::Kind::Refresh}, Focus::ConfirmReplace), Action::None);
}

}  // namespace
}  // namespace tictactoe
