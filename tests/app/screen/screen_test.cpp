#include "screen/screen.h"

#include "helpers/mock_session.h"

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

class MockAdviser : public Adviser {
 public:
  MOCK_METHOD(void, requestHint, (const Position&), (override));
  MOCK_METHOD(const Advice&, update, (const Position&, bool), (override));
  MOCK_METHOD(void, forget, (), (override));
};

class ScreenTest : public testing::Test {
 protected:
  ScreenTest() {
    ON_CALL(terminal, newCanvas).WillByDefault(Return(Canvas({80, 24}, /*unicode=*/true)));
    ON_CALL(terminal, show).WillByDefault([this](const Canvas& canvas) { shown = canvas.text(); });
    ON_CALL(adviser, update).WillByDefault(testing::ReturnRef(advice));
    screen.draw();
  }

  void press(std::initializer_list<Key> keys) {
    for (const Key pressed : keys) {
      screen.handle(Input::press(pressed));
      screen.draw();
    }
  }

  static auto moveAt(Coord coord) { return requestFor({.coord = coord, .mark = Mark::X}); }

  NiceMock<MockSession> session;
  NiceMock<MockTerminal> terminal;
  NiceMock<MockAdviser> adviser;
  Adviser::Advice advice;
  Scoreboard scoreboard;
  Screen screen{session, terminal, adviser, scoreboard, standardMenus()};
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
  screen.onSessionEvent({SessionEvent::Kind::Refused, "Not there."});
  screen.draw();
  EXPECT_THAT(shown, HasSubstr("Not there."));

  press({key::kUp});
  EXPECT_THAT(shown, testing::Not(HasSubstr("Not there.")));
}

TEST_F(ScreenTest, AnotherGameCentresTheCursorAndDropsTheAdvice) {
  session.shown = gameOf("gomoku");
  EXPECT_CALL(adviser, forget);
  EXPECT_CALL(session, send(moveAt({7, 7})));

  screen.onSessionEvent({SessionEvent::Kind::NewBoard});
  screen.draw();
  press({key::kEnter});
}

TEST_F(ScreenTest, AHintMovesTheCursor) {
  EXPECT_CALL(adviser, requestHint);
  advice.hint = Move{Cell{5}, Mark::X};
  EXPECT_CALL(session, send(moveAt({1, 2})));

  press({'t', key::kEnter});
}

TEST_F(ScreenTest, AnalysisIsWantedOnlyWhileNoBotThinks) {
  const testing::InSequence inOrder;
  EXPECT_CALL(adviser, update(_, /*wantsAnalysis=*/true));
  EXPECT_CALL(adviser, update(_, /*wantsAnalysis=*/false));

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
  EXPECT_CALL(session, send(requestTo<SaveGame>("a"))).WillOnce([this] {
    screen.onSessionEvent({SessionEvent::Kind::FileFailed, "Cannot."});
  });
  EXPECT_CALL(session, send(requestTo<SaveGame>("ab")));

  press({'s', 'a', key::kEnter, 'b', key::kEnter});
}

}  // namespace
}  // namespace tictactoe
