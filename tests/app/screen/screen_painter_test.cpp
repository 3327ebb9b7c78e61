#include "screen/screen_painter.h"

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ScreenPainterTest : public testing::Test {
 protected:
  std::string painted(Extent extent = {80, 24}) {
    Canvas canvas(extent, /*unicode=*/true);
    paintScreen(canvas, session.view(), view);
    return canvas.text();
  }

  MockSession session;
  ScreenView view{.cursor = {.mark = Mark::X}, .score = {.wins = {0, 0}}};
};

TEST_F(ScreenPainterTest, EveryVariantShowsItsStatusAndCursorAtEverySize) {
  for (const Variant& variant : standardFactory().catalogue().variants()) {
    session.shown = gameOf(variant.name);
    for (const Extent extent : {kSmallestScreen, Extent{80, 24}, Extent{200, 60}}) {
      EXPECT_THAT(painted(extent), AllOf(HasSubstr(" to move"), HasSubstr("["))) << variant.name;
    }
  }
}

TEST_F(ScreenPainterTest, AVariantsOwnNoteIsShownThoughItHasAScore) {
  session.shown = gameOf("sos");
  session.shown.setup.variant.look.note = [](const State&) { return "my note"; };

  EXPECT_THAT(painted({80, 24}), HasSubstr("my note"));
}

TEST_F(ScreenPainterTest, LaterMovesGetAWarningThatAMessageReplaces) {
  session.shown = gameOf("classic", "0,0 1,1 undo");
  session.nextMover = NextMover::PausedBot;
  EXPECT_THAT(painted(), HasSubstr("will drop 1 later move. Enter lets the bot move."));

  view.message = "Saved.";
  EXPECT_THAT(painted(), AllOf(HasSubstr("Saved."), testing::Not(HasSubstr("will drop"))));
}

TEST_F(ScreenPainterTest, ABoardThatIsCutOffSaysSoEvenOnTheSmallestScreen) {
  session.shown = gameOf("gravity");

  EXPECT_THAT(painted(kSmallestScreen), HasSubstr("(scrolls)"));
  EXPECT_THAT(painted(), testing::Not(HasSubstr("(scrolls)")));
}

TEST_F(ScreenPainterTest, OffersALargerBoardOnlyWhereThereIsOne) {
  EXPECT_THAT(painted(), HasSubstr("+ larger"));

  session.shown = gameOf("ultimate");

  EXPECT_THAT(painted(), testing::EndsWith("n new  t hint\n"));
}

TEST_F(ScreenPainterTest, SaysThatADigitIsPlacedWhereMarksAreDigits) {
  session.shown = gameOf("numerical");

  EXPECT_THAT(painted(), HasSubstr("then the digit to place"));
}

TEST_F(ScreenPainterTest, ShowsWhereAMarkWouldLand) {
  session.shown = gameOf("gravity");

  EXPECT_THAT(painted(), HasSubstr("│  v  │"));
}

TEST_F(ScreenPainterTest, ShowsTheChosenMarkAndItsKeyAtEverySize) {
  session.shown = gameOf("sos", "0,0=S 0,1=O 0,2=S");
  view.cursor.mark = Mark::O;

  EXPECT_THAT(painted(), HasSubstr("move again   Mark: O (m changes it)\n"));
  EXPECT_THAT(painted(kSmallestScreen), HasSubstr("...   Mark: O (m)\n"));
}

TEST_F(ScreenPainterTest, OffersNoChoiceWhereOnlyOneMarkIsLegal) {
  EXPECT_THAT(painted(), testing::Not(HasSubstr("Mark:")));

  session.shown = gameOf("numerical", "0,0=1 0,1=2 0,2=3 1,0=4 1,1=7 1,2=6 2,1=5");

  EXPECT_THAT(painted(), testing::Not(HasSubstr("Mark:")));
}

TEST_F(ScreenPainterTest, TheLineBelowTheBoardSaysHowToMoveOrExplainsTheSigns) {
  EXPECT_THAT(painted(),
              HasSubstr("\n Place a mark: its cell's digit, a click, or the arrows and Enter\n"));

  session.shown = gameOf("gravity", "3");
  EXPECT_THAT(painted(), HasSubstr("\n ( ) last move  + playable  v lands here\n"));

  view.showsAnalysis = true;
  EXPECT_THAT(painted(), HasSubstr("\n W wins, L loses"));
}

TEST_F(ScreenPainterTest, TheHeadingHasTheTitleTheOptionsAndAnyFailureToSave) {
  session.shown = gameOf("vanishing");
  view.hasAutosaveFailed = true;

  EXPECT_THAT(painted(),
              AllOf(testing::StartsWith(" AUTOSAVE FAILED  3x3, 3 in a row (vanishing), keep=3"),
                    HasSubstr("Vanishing Tic-Tac-Toe\n")));
}

TEST_F(ScreenPainterTest, ABotWithAPersonsNameIsStillShownAsABot) {
  session.shown.setup.players[1] = {"hard", "Bob"};

  EXPECT_THAT(painted(), HasSubstr("O (hard bot"));
}

TEST_F(ScreenPainterTest, ShowsWhatAMoveLeadsTo) {
  const std::vector<MoveVerdict> analysis{{{Cell{4}, Mark::X}, {Verdict::Value::Win, 7}}};
  view.analysis = analysis;

  EXPECT_THAT(painted(), HasSubstr(" W7 "));
}

TEST_F(ScreenPainterTest, ADialogBringsItsOwnKeyHints) {
  view.dialog = DialogView{.title = "Title", .lines = {"text"}, .keyHints = "y yes"};

  EXPECT_THAT(painted(), AllOf(HasSubstr(" Title "), testing::EndsWith(" y yes\n")));
}

TEST_F(ScreenPainterTest, SaysWhenTheTerminalIsTooSmall) {
  EXPECT_THAT(painted({30, 5}), HasSubstr("too small"));
}

TEST_F(ScreenPainterTest, TheOpeningScreenShowsDigitsTheComputerAndTheVariants) {
  view.variants = standardFactory().catalogue().variants();

  EXPECT_THAT(painted(),
              AllOf(HasSubstr("│   8   │"), HasSubstr("c computer"), HasSubstr("gomoku")));
}

TEST_F(ScreenPainterTest, TheEndOfAGameNamesTheWinnerAndOffersARematch) {
  session.shown = gameOf("classic", kXWins);
  session.shown.setup.players[0].name = "Ann";
  session.nextMover = NextMover::Nobody;

  EXPECT_THAT(painted(), HasSubstr("Ann made 3 in a row. Ann wins! Press x for a rematch"));

  view.message = "Something else.";
  EXPECT_THAT(painted(), HasSubstr("x rematch"));
}

}  // namespace
}  // namespace tictactoe
