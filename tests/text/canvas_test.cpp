#include "text/canvas.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

TEST(CanvasTest, WideCharactersTakeTwoColumns) {
  EXPECT_EQ(Canvas({9, 1}, true).write({}, "小明é"), 5);
}

TEST(CanvasTest, WritingOverHalfAWideCharacterBlanksTheRest) {
  Canvas canvas({4, 1}, true);
  canvas.write({}, "小明");
  canvas.write({1, 0}, "ab");

  EXPECT_EQ(canvas.text(), " ab\n");
}

TEST(CanvasTest, WithoutUnicodeEverythingIsAscii) {
  Canvas canvas({9, 1}, false);
  canvas.write({}, "┌─│é\x1b");

  EXPECT_EQ(canvas.text(), "+-|??\n");
}

TEST(CanvasTest, DropsWhatFallsOutside) {
  Canvas canvas({2, 1}, true);
  canvas.write({-1, 0}, "abcd");
  canvas.write({0, 1}, "x");

  EXPECT_EQ(canvas.text(), "bc\n");
}

}  // namespace
}  // namespace tictactoe
