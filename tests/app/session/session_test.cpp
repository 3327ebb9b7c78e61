#include "session/session.h"

#include "helpers/games.h"
#include "helpers/mock_game_store.h"
#include "text/errors.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using testing::_;
using testing::Field;
using testing::HasSubstr;
using testing::NiceMock;
using testing::Return;
using EventKind = SessionEvent::Kind;

class MockSessionObserver : public SessionObserver {
 public:
  MOCK_METHOD(void, onEvent, (const Game&, GameEvent), (override));
  MOCK_METHOD(void, onSessionEvent, (const SessionEvent&), (override));
  MOCK_METHOD(void, onFailure, (const Answer&), (override));
};

auto eventOf(EventKind kind) { return Field(&SessionEvent::kind, kind); }

auto isRefusal(const std::string& words) {
  return testing::FieldsAre(Answer::Kind::Refused, HasSubstr(words));
}

/// Two people at a classic game.
class SessionTest : public testing::Test {
 protected:
  SessionTest() { session.subscribe(observer); }

  void send(const Request& request) {
    const Answer answer = session.send(request);
    EXPECT_FALSE(answer.isFailure()) << answer.message;
  }

  void play(Coord coord) { send(Command{.coord = coord}); }
  [[nodiscard]] int ply() const { return session.view().game.history().cursor(); }
  [[nodiscard]] Settings settings() const { return session.view().setup.settings; }

  /// Gives O to a mock bot, which the session then owns.
  MockPlayer* seatABot() {
    auto bot = std::make_unique<testing::StrictMock<MockPlayer>>();
    MockPlayer* const seated = bot.get();
    EXPECT_CALL(makeBot, Call(Participant{"easy"}))
        .WillOnce(Return(testing::ByMove(std::move(bot))));
    send(SetPlayers{{Participant{}, Participant{"easy"}}});
    return seated;
  }

  NiceMock<MockGameStore> store;
  testing::StrictMock<testing::MockFunction<std::unique_ptr<Player>(const Participant&)>> makeBot;
  NiceMock<MockSessionObserver> observer;
  Session session{gameOf("classic"), standardFactory(), store, makeBot.AsStdFunction()};
  Move botsMove{Cell{8}, Mark::O};
};

TEST_F(SessionTest, ARequestedMoveReachesTheGameAndItsObservers) {
  EXPECT_CALL(observer, onEvent(_, GameEvent::Played));

  play({1, 1});

  EXPECT_EQ(session.view().game.board().at(Cell{4}), Mark::X);
}

TEST_F(SessionTest, ARefusedMoveIsAnsweredWithTheReasonAndCanBeLogged) {
  play({1, 1});
  EXPECT_CALL(observer, onFailure(isRefusal("occupied")));

  EXPECT_THAT(session.send(Command{.coord = {1, 1}}), isRefusal("occupied"));

  EXPECT_EQ(ply(), 1);
}

TEST_F(SessionTest, AFinishedGameRefusesMoves) {
  for (const Command& move : parseScript(kXWins, {})) send(move);

  EXPECT_THAT(session.send(Command{.coord = {2, 2}}), isRefusal("game is over"));
}

TEST_F(SessionTest, AnUndoWithNowhereToGoIsRefused) {
  EXPECT_THAT(session.send(Command{Command::Kind::Undo}), isRefusal("no move to undo"));
}

TEST_F(SessionTest, ABotIsAskedOnlyOnItsTurnAndUntilItIsReady) {
  MockPlayer* const bot = seatABot();
  EXPECT_FALSE(session.advance());
  play({0, 0});
  EXPECT_CALL(*bot, chooseMove).WillOnce(Return(std::nullopt)).WillOnce(Return(botsMove));

  EXPECT_FALSE(session.advance());
  EXPECT_TRUE(session.advance());
  EXPECT_EQ(ply(), 2);
}

TEST_F(SessionTest, APersonCannotMoveForABot) {
  seatABot();
  play({0, 0});

  EXPECT_THAT(session.send(Command{.coord = {1, 1}}), isRefusal("bot's turn"));
}

TEST_F(SessionTest, ABotPausesWhereItsMoveWouldDropLaterOnes) {
  play({0, 0});
  play({1, 1});
  MockPlayer* const bot = seatABot();
  send(Command{.kind = Command::Kind::Jump, .ply = 1});
  EXPECT_EQ(session.view().nextMover, NextMover::PausedBot);
  EXPECT_FALSE(session.advance());
  EXPECT_CALL(*bot, chooseMove).WillOnce(Return(botsMove));

  send(LetBotMove{});

  EXPECT_TRUE(session.advance());
}

TEST_F(SessionTest, ABotLivesAsLongAsItsSeat) {
  MockPlayer* const bot = seatABot();

  send(SaveGame{"game.json"});
  send(Command{Command::Kind::Reset});
  send(SetSize{{4, 4}});
  send(SetPlayers{{Participant{.name = "Ann"}, Participant{"easy"}}});
  play({0, 0});

  EXPECT_CALL(*bot, chooseMove).WillOnce(Return(botsMove));
  EXPECT_TRUE(session.advance());
}

TEST_F(SessionTest, AChangeOfPlayersIsAnEventAndKeepsTheGame) {
  play({0, 0});
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::PlayersChanged)));

  seatABot();

  EXPECT_EQ(ply(), 1);
}

TEST_F(SessionTest, AnotherNumberOfSeatsStartsANewGame) {
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::NewBoard)));
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::PlayersChanged)));

  send(SetPlayers{std::vector<Participant>(3)});

  EXPECT_EQ(settings().seats, 3);
}

TEST_F(SessionTest, ObserversFollowToTheNextGameAndHearNoReset) {
  const testing::InSequence inOrder;
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::NewBoard)));
  EXPECT_CALL(observer, onEvent(_, GameEvent::Played));

  send(SetSize{{4, 4}});
  play({3, 3});
}

TEST_F(SessionTest, AWinLengthStaysForAsLongAsItFits) {
  send(SetSize{{4, 8}});
  send(SetWinLength{5});

  send(SetSize{{3, 7}});
  EXPECT_EQ(settings().winLength, 5);
  send(SetSize{{4, 4}});
  EXPECT_EQ(settings().winLength, 4);
}

TEST_F(SessionTest, OnATorusTheWinLengthMustFitTheShorterSide) {
  send(SetVariant{standardFactory().catalogue().find("torus")});

  send(SetSize{{3, 7}});

  EXPECT_EQ(settings(), (Settings{.rows = 3, .cols = 7, .winLength = 3}));
}

TEST_F(SessionTest, AChangeThatDoesNotFitKeepsTheGame) {
  play({1, 1});
  EXPECT_CALL(observer, onSessionEvent).Times(0);

  EXPECT_THAT(session.send(SetWinLength{4}), isRefusal("from 2 to 3"));
  EXPECT_THAT(session.send(SetVariant{session.view().setup.variant}), isRefusal("in play"));

  EXPECT_EQ(ply(), 1);
}

TEST_F(SessionTest, OpeningAFileIsAnEventOfItsOwn) {
  EXPECT_CALL(store, load(std::filesystem::path("old.json"))).WillOnce([] {
    return gameOf("classic", "0,0 1,1");
  });
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Opened)));
  EXPECT_CALL(observer, onEvent).Times(0);

  send(OpenGame{"old.json"});

  EXPECT_EQ(ply(), 2);
  EXPECT_EQ(session.view().suggestedFile, "old.json");
}

TEST_F(SessionTest, AFailedOpenOrSaveKeepsTheGame) {
  play({1, 1});
  EXPECT_CALL(store, load).WillOnce([]() -> PreparedGame { throw InputError("cannot open it"); });
  EXPECT_CALL(store, save).WillOnce(testing::Throw(WriteError("cannot write it")));

  EXPECT_THAT(session.send(OpenGame{"bad.json"}),
              testing::FieldsAre(Answer::Kind::FileFailed, "Cannot open it."));
  EXPECT_THAT(session.send(SaveGame{"bad.json"}),
              testing::FieldsAre(Answer::Kind::FileFailed, "Cannot write it."));

  EXPECT_EQ(ply(), 1);
}

TEST_F(SessionTest, AReplacedGameCanBeBroughtBackHoweverManyEmptyOnesFollowed) {
  play({1, 1});
  send(Command{Command::Kind::Reset});
  send(SetSize{{4, 4}});
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::BroughtBack)));

  send(BringBack{});

  EXPECT_EQ(session.view().game.board().at(Cell{4}), Mark::X);
  EXPECT_FALSE(session.view().canBringBack);
}

TEST_F(SessionTest, BringingAGameBackLeavesTheCurrentOneInItsPlace) {
  play({1, 1});
  send(SetSize{{4, 4}});
  play({3, 3});

  send(BringBack{});
  send(BringBack{});

  EXPECT_EQ(session.view().game.board().at(Cell{15}), Mark::X);
}

TEST_F(SessionTest, InARematchTheSameBotTakesTheOtherSeat) {
  for (const Command& move : parseScript(kXWins, {})) send(move);
  MockPlayer* const bot = seatABot();
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Rematch)));
  EXPECT_CALL(*bot, chooseMove).WillOnce(Return(Move{Cell{0}, Mark::X}));

  send(Rematch{});

  EXPECT_TRUE(session.advance());
}

TEST_F(SessionTest, OnlyAnotherFileCountsAsReplaced) {
  ON_CALL(store, exists).WillByDefault(Return(true));

  send(SaveGame{"mine.json"});

  EXPECT_FALSE(session.wouldReplace("./mine.json"));
  EXPECT_TRUE(session.wouldReplace("other.json"));
}

TEST_F(SessionTest, AGameThatIsBroughtBackHasItsOldNumber) {
  play({1, 1});
  const int number = session.view().gameNumber;

  send(Command{Command::Kind::Reset});
  EXPECT_NE(session.view().gameNumber, number);

  send(BringBack{});
  EXPECT_EQ(session.view().gameNumber, number);
}

TEST_F(SessionTest, AnOptionKeepsTheBoardAndANewSizeKeepsTheOption) {
  const Variant& pente = standardFactory().catalogue().find("pente");
  send(SetVariant{pente});
  send(SetSize{{9, 9}});

  send(SetVariant{pente, {{"pairs", 2}}});
  EXPECT_EQ(settings().rows, 9);

  send(SetSize{{7, 7}});
  EXPECT_EQ(session.view().setup.settings.options.at("pairs"), 2);
}

TEST_F(SessionTest, OnlyThoseWhoStayAtTheTableKeepTheirNumbers) {
  const auto numberAt = [&](int seat) { return session.view().setup.players[seat].number; };
  const int stays = numberAt(0);
  const int leaves = numberAt(1);

  send(SetPlayers{{{"human", "Ann"}, {"human"}}});
  EXPECT_EQ(numberAt(1), stays);
  EXPECT_GT(numberAt(0), leaves);

  EXPECT_CALL(store, load).WillOnce([] { return gameOf("classic", "1,1"); });
  send(OpenGame{"game.json"});
  EXPECT_GT(std::min(numberAt(0), numberAt(1)), leaves + 1);
}

TEST_F(SessionTest, AListedGameThatHasGoneIsRefused) {
  EXPECT_CALL(store, exists).WillOnce(testing::Return(false));

  EXPECT_THAT(session.send(OpenGame{"gone.json", /*isAutosave=*/true}).message,
              testing::HasSubstr("list again"));
}

/// X has 0,0 0,1 and 2,0, and has chosen the last of them. The first cannot slide.
class MorrisSessionTest : public SessionTest {
 protected:
  MorrisSessionTest() {
    ON_CALL(store, load).WillByDefault([] {
      return gameOf("three-mens-morris", "0,0 1,1 0,1 1,0 2,0 2,2 2,0");
    });
    send(OpenGame{"morris.json"});
  }

  [[nodiscard]] bool isChosen(int cell) const {
    return session.view().gameView().isChosen(Cell{cell});
  }
};

TEST_F(MorrisSessionTest, AnotherOfYourMarksIsChosenInstead) {
  play({0, 1});

  EXPECT_TRUE(isChosen(1));
  EXPECT_EQ(ply(), 7);
}

TEST_F(MorrisSessionTest, TheChosenMarkIsPutBack) {
  play({2, 0});

  EXPECT_FALSE(isChosen(6));
}

TEST_F(MorrisSessionTest, AMarkThatCannotSlideLeavesTheChoiceAlone) {
  EXPECT_TRUE(session.send(Command{.coord = {0, 0}}).isFailure());

  EXPECT_TRUE(isChosen(6));
}

}  // namespace
}  // namespace tictactoe
