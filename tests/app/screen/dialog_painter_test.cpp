#include "screen/dialog_painter.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

TEST(DialogPainterTest, DrawsTheTitleTheSelectionAndTheFooterInABox) {
  Canvas canvas({14, 10}, /*unicode=*/false);

  paintDialog(
      canvas,
      {.title = "Menu", .lines = {"one", "far too long"}, .selected = 0, .footer = {"note"}});

  EXPECT_EQ(canvas.text(),
            "+- Menu -----+\n"
            "| > one      |\n"
            "|   far t... |\n"
            "|            |\n"
            "| note       |\n"
            "+------------+\n");
}

TEST(DialogPainterTest, ALongListScrollsToItsSelection) {
  Canvas canvas({14, 7}, /*unicode=*/false);

  paintDialog(canvas, {.title = "Menu", .lines = {"one", "two", "three", "four"}, .selected = 3});

  EXPECT_THAT(canvas.text(), testing::AllOf(testing::HasSubstr("> four"),
                                            testing::Not(testing::HasSubstr("one"))));
}

}  // namespace
}  // namespace tictactoe
