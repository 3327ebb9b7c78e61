#include "line/line_console.h"

#include <sstream>

#include "helpers/mock_session.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::FieldsAre;
using testing::HasSubstr;
using testing::Return;

class LineConsoleTest : public testing::Test {
 protected:
  void type(const std::string& lines) {
    in.str(lines);
    console.run();
  }

  testing::NiceMock<MockSession> session;
  testing::StrictMock<MockPlayer> hinter;
  std::istringstream in;
  std::ostringstream out;
  StreamPrompt prompt{in, out};
  BoardView board{out};
  testing::MockFunction<Analyse> analyser;
  Scoreboard scoreboard{session};
  std::vector<RecentGame> recent;
  LineConsole console{session,
                      prompt,
                      board,
                      hinter,
                      analyser.AsStdFunction(),
                      scoreboard,
                      surroundingsWith(recent)};
};

TEST_F(LineConsoleTest, EachCommandOfALineIsARequestAndBotsMoveInBetween) {
  const testing::InSequence inOrder;
  EXPECT_CALL(session, advance);
  EXPECT_CALL(session, send(requestFor({.coord = {1, 2}})));
  EXPECT_CALL(session, advance).WillOnce(Return(true)).WillOnce(Return(false));
  EXPECT_CALL(session, send(requestFor({Command::Kind::Undo})));
  EXPECT_CALL(session, advance);

  type("1,2 undo\n");
}

TEST_F(LineConsoleTest, NoneOfABadLineIsPlayed) {
  EXPECT_CALL(session, send).Times(0);

  type("0,0 oops\nsize big\nwin\nsave\ngo now\n");

  EXPECT_THAT(out.str(), HasSubstr("'0,0 oops': not a command"));
}

TEST_F(LineConsoleTest, ARefusalDropsTheRestOfTheLine) {
  EXPECT_CALL(session, send).WillOnce(Return(Answer{Answer::Kind::Refused, "No."}));

  type("0,0 1,1\n");

  EXPECT_THAT(out.str(), HasSubstr("No. The rest of the line was not played."));
}

TEST_F(LineConsoleTest, InstructionsBecomeTypedRequests) {
  EXPECT_CALL(session, send(requestTo<SetSize>(FieldsAre(6, 7))));
  EXPECT_CALL(session, send(requestTo<SetWinLength>(4)));
  EXPECT_CALL(session, send(requestTo<OpenGame>("old.json", /*isAutosave=*/false)));
  EXPECT_CALL(session, send(testing::VariantWith<LetBotMove>(testing::_)));

  type("size 6x7\nwin 4\nload old.json\ngo\n");
}

TEST_F(LineConsoleTest, AnotherGameIsDrawnWithItsOwnLabels) {
  session.shown = gameOf("gravity");

  console.onSessionEvent({SessionEvent::Kind::Opened});

  EXPECT_THAT(out.str(), testing::AllOf(testing::StartsWith("Connect Four: "),
                                        HasSubstr("6x7, 4 in a row (gravity)")));
}

TEST_F(LineConsoleTest, SaysThatAPausedBotWaits) {
  session.nextMover = NextMover::PausedBot;

  type("");

  EXPECT_THAT(out.str(), HasSubstr("Type go"));
}

TEST_F(LineConsoleTest, AsksBeforeReplacingAnotherFile) {
  ON_CALL(session, wouldReplace).WillByDefault(Return(true));
  EXPECT_CALL(session, send(requestTo<SaveGame>("b.json")));

  type("save a.json\nn\nsave b.json\ny\n");
}

TEST_F(LineConsoleTest, AMoveInPlaceOfAnAnswerIsStillPlayed) {
  ON_CALL(session, wouldReplace).WillByDefault(Return(true));
  EXPECT_CALL(session, send(requestFor({.coord = {0, 0}})));

  type("save a.json\n0,0\n");

  EXPECT_THAT(out.str(), HasSubstr("Not saved."));
}

TEST_F(LineConsoleTest, AHintPlaysNothing) {
  EXPECT_CALL(hinter, chooseMove).WillOnce(Return(Move{Cell{8}, Mark::X}));
  EXPECT_CALL(session, send).Times(0);

  type("hint\n");

  EXPECT_THAT(out.str(), HasSubstr("Hint: 2,2"));
}

TEST_F(LineConsoleTest, NothingIsReadAfterQuit) {
  EXPECT_CALL(session, send(testing::VariantWith<Quit>(testing::_)));

  type("quit\n0,0\n");
}

TEST_F(LineConsoleTest, AnalysisListsWhatIsKnownAndTheBotsChoice) {
  const MoveVerdict cornerLoses{{Cell{0}, Mark::X}, {Verdict::Value::Loss, 4}};
  EXPECT_CALL(analyser, Call).WillOnce(Return(Analysis{{cornerLoses}, Move{Cell{4}, Mark::X}}));

  type("analysis\n");

  EXPECT_THAT(out.str(), HasSubstr("0,0        loss in 4\nThe bot would play 1,1."));
}

TEST_F(LineConsoleTest, TheEndOfAGameOffersARematchAndCountsInTheScore) {
  session.shown = gameOf("classic", kXWins);
  session.shown.setup.players = {{.number = 1}, {.number = 2}};
  scoreboard.onEvent(session.shown.game, GameEvent::Played);

  console.onEvent(session.shown.game, GameEvent::Played);
  type("score\n");

  EXPECT_THAT(out.str(), testing::AllOf(HasSubstr("X wins! Type rematch"),
                                        HasSubstr("Score: X 1, O 0, drawn 0")));
}

TEST_F(LineConsoleTest, AQuitThatIsRefusedGivesAChanceToSave) {
  session.autosaveFailure = "disk full";
  EXPECT_CALL(session, send(testing::VariantWith<Quit>(testing::_)))
      .WillOnce(Return(Answer{Answer::Kind::Refused, "Save this game first"}));
  EXPECT_CALL(session, send(requestTo<SaveGame>("kept.json")));

  type("quit\nsave kept.json\n");

  EXPECT_THAT(out.str(), testing::AllOf(HasSubstr("autosave failed: disk full"),
                                        HasSubstr("Save this game first")));
}

TEST_F(LineConsoleTest, ANumberMeansTheListThatWasLastShown) {
  recent = {{"shown.json", "a game"}};
  EXPECT_CALL(session, send(requestFor({Command::Kind::Reset}))).WillOnce([&] {
    recent.insert(recent.begin(), {"newer.json", "another"});
    return Answer{};
  });
  EXPECT_CALL(session, send(requestTo<OpenGame>("shown.json", true)));

  type("recent\nreset\nrecent 2\nrecent 1\n");

  EXPECT_THAT(out.str(), HasSubstr("There is no game '2' in the list"));
}

}  // namespace
}  // namespace tictactoe
