#include "screen/screen.h"

#include "helpers/mock_session.h"
#include "screen/mock_search.h"
#include "text/text.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::_;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::NiceMock;
using testing::Return;

class MockTerminal : public Terminal {
 public:
  MOCK_METHOD(Canvas, newCanvas, (), (const, override));
  MOCK_METHOD(void, show, (const Canvas&), (override));
  MOCK_METHOD(Input, waitForInput, (), (override));
  MOCK_METHOD(void, wake, (), (override));
  MOCK_METHOD(void, close, (), (override));
};

class ScreenTest : public testing::Test {
 protected:
  ScreenTest() {
    ON_CALL(terminal, newCanvas).WillByDefault(Return(Canvas({80, 24}, /*unicode=*/true)));
    ON_CALL(terminal, show).WillByDefault([this](const Canvas& canvas) { shown = canvas.text(); });
    screen.draw();
  }

  void press(std::initializer_list<Key> keys) {
    for (const Key pressed : keys) {
      screen.handle(Input::press(pressed));
      screen.draw();
    }
  }

  /// Clicks on the first place where the screen shows `text`.
  void clickOn(const std::string& text) {
    const std::vector<std::string> lines = split(shown, '\n');
    for (int y = 0; y < std::ssize(lines); ++y) {
      const std::size_t place = lines[y].find(text);
      if (place == std::string::npos) continue;
      screen.handle(Input::click({displayWidth(lines[y].substr(0, place)), y}));
      screen.draw();
      return;
    }
    FAIL() << text << " is not on the screen:\n" << shown;
  }

  static auto moveAt(Coord coord) { return requestFor({.coord = coord, .mark = Mark::X}); }

  NiceMock<MockSession> session;
  NiceMock<MockTerminal> terminal;
  NiceMock<MockSearch> search;
  NiceMock<MockPlayer> hinter;
  Adviser adviser{search, hinter, [](const Position&) { return Analysis{}; }};
  Scoreboard scoreboard{session};
  std::vector<RecentGame> recent;
  Screen screen{session, terminal, adviser, scoreboard, surroundingsWith(recent)};
  std::string shown;
};

TEST_F(ScreenTest, EnterRequestsTheMoveAtTheCursor) {
  EXPECT_CALL(session, send(moveAt({0, 2})));

  press({key::kUp, 'l', key::kEnter});
}

TEST_F(ScreenTest, AClickOnACellRequestsThatMove) {
  const Point topLeftCell{22, 8};
  EXPECT_CALL(session, send(moveAt({0, 0})));

  screen.handle(Input::click(topLeftCell));
  screen.handle(Input::click({0, 0}));
}

TEST_F(ScreenTest, EnterStartsAPausedBot) {
  session.nextMover = NextMover::PausedBot;
  EXPECT_CALL(session, send(testing::VariantWith<LetBotMove>(_)));

  press({key::kEnter});
}

TEST_F(ScreenTest, LettersBecomeRequests) {
  EXPECT_CALL(session, send(requestFor({Command::Kind::Undo})));
  EXPECT_CALL(session, send(requestFor({Command::Kind::Redo})));
  EXPECT_CALL(session, send(requestFor({Command::Kind::Reset})));
  EXPECT_CALL(session, send(requestTo<SetSize>(FieldsAre(4, 4))));

  press({'u', 'r', 'n', '+'});
}

TEST_F(ScreenTest, SizeAndWinLengthStayInTheirRanges) {
  EXPECT_CALL(session, send).Times(0);

  press({'<', '>', '-'});

  EXPECT_THAT(shown, HasSubstr("sides from 3 to 19"));
}

TEST_F(ScreenTest, TheMoveListJumpsToTheSelectedMove) {
  session.shown = gameOf("classic", kXWins);
  EXPECT_CALL(session, send(requestFor({.kind = Command::Kind::Jump, .ply = 3})));

  press({key::kTab, key::kUp, key::kUp, key::kEnter});
}

TEST_F(ScreenTest, RedrawsWhenItHearsOfAChangeAndNotOtherwise) {
  EXPECT_CALL(terminal, show).Times(1);
  screen.handle({Input::Kind::Wake});
  screen.draw();

  session.shown = gameOf("classic", "0,0");
  screen.onEvent(session.shown.game, GameEvent::Played);
  screen.draw();

  EXPECT_THAT(shown, HasSubstr("O to move"));
}

TEST_F(ScreenTest, AMessageLastsUntilTheNextKey) {
  EXPECT_CALL(session, send).WillOnce(Return(Answer{Answer::Kind::Refused, "Not there."}));
  press({key::kEnter});
  EXPECT_THAT(shown, HasSubstr("Not there."));

  press({key::kUp});
  EXPECT_THAT(shown, testing::Not(HasSubstr("Not there.")));
}

TEST_F(ScreenTest, AnotherGameCentresTheCursorAndDropsTheAdvice) {
  session.shown = gameOf("gomoku");
  EXPECT_CALL(search, cancel).Times(2);  // The second is for the end of the test.
  EXPECT_CALL(session, send(moveAt({7, 7})));

  screen.onSessionEvent({SessionEvent::Kind::NewBoard});
  screen.draw();
  press({key::kEnter});
}

TEST_F(ScreenTest, AHintMovesTheCursorOnceAndTheArrowsMoveItOn) {
  EXPECT_CALL(search, start);
  EXPECT_CALL(search, take)
      .WillOnce(Return(Search::Result{Move{Cell{5}, Mark::X}}))
      .WillRepeatedly(Return(std::nullopt));
  EXPECT_CALL(session, send(moveAt({0, 2})));

  press({'t', key::kUp, key::kEnter});
}

TEST_F(ScreenTest, AHintIsGivenWhileABotIsPausedButNotWhileItThinks) {
  EXPECT_CALL(search, start).Times(1);

  session.nextMover = NextMover::PausedBot;
  press({'t'});
  session.nextMover = NextMover::Bot;
  press({'t'});

  EXPECT_THAT(shown, HasSubstr("bot's turn"));
}

TEST_F(ScreenTest, AnalysisRunsOnlyWhileNoBotThinks) {
  EXPECT_CALL(search, start).Times(1);

  press({'a'});
  session.nextMover = NextMover::Bot;
  screen.draw();

  EXPECT_THAT(shown, HasSubstr("thinking"));
}

TEST_F(ScreenTest, ADialogTakesTheKeysUntilItCloses) {
  const testing::InSequence inOrder;
  EXPECT_CALL(session, send(requestTo<SaveGame>("qu")));
  EXPECT_CALL(session, send(requestFor({Command::Kind::Undo})));

  press({'s', 'q', 'u', key::kEnter, 'u'});
}

TEST_F(ScreenTest, TheLoopLetsBotsMoveAndClosesTheTerminalOnQuit) {
  const testing::InSequence inOrder;
  EXPECT_CALL(session, advance).WillOnce(Return(true)).WillOnce(Return(false));
  EXPECT_CALL(terminal, waitForInput).WillOnce(Return(Input::press('q')));
  EXPECT_CALL(terminal, close);

  screen.run();
}

TEST_F(ScreenTest, PastedTextIsNoCommandButMayBeAFileName) {
  EXPECT_CALL(session, send(requestTo<SaveGame>("nu")));
  const Input paste{.kind = Input::Kind::Paste, .text = U"nu"};

  screen.handle(paste);
  press({'s'});
  screen.handle(paste);
  press({key::kEnter});
}

TEST_F(ScreenTest, AfterAFailureTheFileNameCanBeCorrected) {
  EXPECT_CALL(session, send(requestTo<SaveGame>("a")))
      .WillOnce(Return(Answer{Answer::Kind::FileFailed, "Cannot."}));
  EXPECT_CALL(session, send(requestTo<SaveGame>("ab")));

  press({'s', 'a', key::kEnter, 'b', key::kEnter});
}

TEST_F(ScreenTest, NoKeyPlaysWhileTheTerminalIsTooSmall) {
  ON_CALL(terminal, newCanvas).WillByDefault(Return(Canvas({30, 5}, /*unicode=*/true)));
  screen.handle({Input::Kind::Resize});
  screen.draw();
  EXPECT_CALL(session, send).Times(0);

  press({key::kEnter, '5', 'n'});
}

TEST_F(ScreenTest, AClickChoosesAVariantAtTheSideOrInTheDialog) {
  EXPECT_CALL(session, send(requestTo<SetVariant>(testing::Field(&Variant::name, "gravity"), _)));
  EXPECT_CALL(session, send(requestTo<SetVariant>(testing::Field(&Variant::name, "ultimate"), _)));

  clickOn("gravity");
  clickOn("Variants: press");
  clickOn("Ultimate Tic");
}

TEST_F(ScreenTest, AClickInTheMoveListJumps) {
  session.shown = gameOf("classic", kXWins);
  press({key::kUp});
  EXPECT_CALL(session, send(requestFor({.kind = Command::Kind::Jump, .ply = 2})));

  clickOn("2. O");
}

TEST_F(ScreenTest, TheLetterOfAMarkKeepsItsMeaningAndGetsAdvice) {
  session.shown = gameOf("sos");

  press({'s'});

  EXPECT_THAT(shown, testing::AllOf(HasSubstr("Save as"), HasSubstr("Esc goes back. To place S")));
}

TEST_F(ScreenTest, ItLeavesOnlyWhenTheSessionAgrees) {
  EXPECT_CALL(terminal, waitForInput).Times(2).WillRepeatedly(Return(Input::press('q')));
  EXPECT_CALL(session, send(testing::VariantWith<Quit>(testing::_)))
      .WillOnce(Return(Answer{Answer::Kind::Refused, "Save this game first"}))
      .WillOnce(Return(Answer{}));

  screen.run();

  EXPECT_THAT(shown, HasSubstr("Save this game first"));
}

TEST_F(ScreenTest, ControlSSaves) {
  press({key::kControlS});

  EXPECT_THAT(shown, HasSubstr("Save as"));
}

}  // namespace
}  // namespace tictactoe
