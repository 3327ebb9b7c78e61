#include "old_console/screen/screen_painter.h"

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

class ScreenPainterTest : public AtTheTable {
 protected:
  std::string screen(Extent extent = {80, 24}) {
    Canvas canvas(extent, true);
    ScreenPainter(table, Scoreboard(record), state).paint(canvas);
    return canvas.text();
  }

  ScreenState state;
};

TEST_F(ScreenPainterTest, EveryVariantShowsItsStatusAndCursorAtEverySize) {
  for (const Variant& variant : standardFactory().catalogue().variants()) {
    record = gameOf(variant.name);
    for (const Extent extent : {ScreenPainter::kSmallest, Extent{80, 24}, Extent{200, 60}}) {
      EXPECT_THAT(screen(extent), AllOf(HasSubstr(" to move"), HasSubstr("["))) << variant.name;
    }
  }
}

TEST_F(ScreenPainterTest, LaterMovesAreSetApartWithAWarning) {
  playScript(record, "0,0 1,1 undo");
  EXPECT_THAT(screen(), AllOf(HasSubstr("2. (O 1,1)"), HasSubstr("will drop 1 later move")));
}

TEST_F(ScreenPainterTest, ShowsTheLandingCellAndTheChosenMark) {
  record = gameOf("gravity");
  state.mark = Mark::X;
  EXPECT_THAT(screen(), HasSubstr("│  v  │"));

  record = gameOf("wild");
  state.mark = Mark::O;
  EXPECT_THAT(screen(), HasSubstr("Mark: O"));
}

TEST_F(ScreenPainterTest, ShowsWhatAMoveLeadsTo) {
  state.mark = Mark::X;
  state.analysis = {{{Cell{4}, Mark::X}, {Verdict::Value::Win, 7}}};
  EXPECT_THAT(screen(), HasSubstr(" W7 "));
}

TEST_F(ScreenPainterTest, HelpIncludesTheVariantsRules) {
  record = gameOf("misere");
  state.focus = Focus::Help;
  EXPECT_THAT(screen(), HasSubstr(record.setup.variant.summary));
}

TEST_F(ScreenPainterTest, SaysWhenTheTerminalIsTooSmall) {
  EXPECT_THAT(screen({30, 5}), HasSubstr("too small"));
}

}  // namespace
}  // namespace tictactoe
