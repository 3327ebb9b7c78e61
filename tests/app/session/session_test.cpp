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
};

auto eventOf(EventKind kind, const std::string& words = "") {
  return testing::AllOf(Field(&SessionEvent::kind, kind),
                        Field(&SessionEvent::message, HasSubstr(words)));
}

/// Two people at a classic game.
class SessionTest : public testing::Test {
 protected:
  SessionTest() { session.subscribe(observer); }

  void play(Coord coord) { session.send(Command{.coord = coord}); }
  [[nodiscard]] int ply() const { return session.view().game.history().cursor(); }
  [[nodiscard]] Settings settings() const { return session.view().setup.settings; }

  /// Gives O to a mock bot, which the session then owns.
  MockPlayer* seatABot() {
    auto bot = std::make_unique<testing::StrictMock<MockPlayer>>();
    MockPlayer* const seated = bot.get();
    EXPECT_CALL(makeBot, Call(Participant{"easy"}))
        .WillOnce(Return(testing::ByMove(std::move(bot))));
    session.send(SetPlayers{{Participant{}, Participant{"easy"}}});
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

TEST_F(SessionTest, ARefusedMoveIsAnEventThatSaysWhy) {
  play({1, 1});
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Refused, "occupied")));

  play({1, 1});

  EXPECT_EQ(ply(), 1);
}

TEST_F(SessionTest, AFinishedGameRefusesMoves) {
  for (const Command& move : parseScript(kXWins, {})) session.send(move);
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Refused, "game is over")));

  play({2, 2});
}

TEST_F(SessionTest, AnUndoWithNowhereToGoIsRefused) {
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Refused, "no move to undo")));

  session.send(Command{Command::Kind::Undo});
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
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Refused, "bot's turn")));

  play({1, 1});
}

TEST_F(SessionTest, ABotPausesWhereItsMoveWouldDropLaterOnes) {
  play({0, 0});
  play({1, 1});
  MockPlayer* const bot = seatABot();
  session.send(Command{.kind = Command::Kind::Jump, .ply = 1});
  EXPECT_EQ(session.view().nextMover, NextMover::PausedBot);
  EXPECT_FALSE(session.advance());
  EXPECT_CALL(*bot, chooseMove).WillOnce(Return(botsMove));

  session.send(LetBotMove{});

  EXPECT_TRUE(session.advance());
}

TEST_F(SessionTest, ABotLivesAsLongAsItsSeat) {
  MockPlayer* const bot = seatABot();

  session.send(SaveGame{"game.json"});
  session.send(Command{Command::Kind::Reset});
  session.send(SetSize{{4, 4}});
  session.send(SetPlayers{{Participant{.name = "Ann"}, Participant{"easy"}}});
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

  session.send(SetPlayers{std::vector<Participant>(3)});

  EXPECT_EQ(settings().seats, 3);
}

TEST_F(SessionTest, ObserversFollowToTheNextGameAndHearNoReset) {
  const testing::InSequence inOrder;
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::NewBoard)));
  EXPECT_CALL(observer, onEvent(_, GameEvent::Played));

  session.send(SetSize{{4, 4}});
  play({3, 3});
}

TEST_F(SessionTest, AWinLengthStaysForAsLongAsItFits) {
  session.send(SetSize{{4, 8}});
  session.send(SetWinLength{5});

  session.send(SetSize{{3, 7}});
  EXPECT_EQ(settings().winLength, 5);
  session.send(SetSize{{4, 4}});
  EXPECT_EQ(settings().winLength, 4);
}

TEST_F(SessionTest, OnATorusTheWinLengthMustFitTheShorterSide) {
  session.send(SetVariant{standardFactory().catalogue().find("torus")});

  session.send(SetSize{{3, 7}});

  EXPECT_EQ(settings(), (Settings{.rows = 3, .cols = 7, .winLength = 3}));
}

TEST_F(SessionTest, AChangeThatDoesNotFitKeepsTheGame) {
  play({1, 1});
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Refused))).Times(2);

  session.send(SetWinLength{4});
  session.send(SetVariant{session.view().setup.variant});

  EXPECT_EQ(ply(), 1);
}

TEST_F(SessionTest, OpeningAFileIsAnEventOfItsOwn) {
  EXPECT_CALL(store, load(std::filesystem::path("old.json"))).WillOnce([] {
    return gameOf("classic", "0,0 1,1");
  });
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Opened, "old.json")));
  EXPECT_CALL(observer, onEvent).Times(0);

  session.send(OpenGame{"old.json"});

  EXPECT_EQ(ply(), 2);
  EXPECT_EQ(session.view().suggestedFile, "old.json");
}

TEST_F(SessionTest, AFailedOpenOrSaveKeepsTheGame) {
  play({1, 1});
  EXPECT_CALL(store, load).WillOnce([]() -> PreparedGame { throw InputError("cannot open it"); });
  EXPECT_CALL(store, save).WillOnce(testing::Throw(WriteError("cannot write it")));
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::FileFailed, "Cannot open it.")));
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::FileFailed, "Cannot write it.")));

  session.send(OpenGame{"bad.json"});
  session.send(SaveGame{"bad.json"});

  EXPECT_EQ(ply(), 1);
}

TEST_F(SessionTest, AReplacedGameCanBeBroughtBackHoweverManyEmptyOnesFollowed) {
  play({1, 1});
  session.send(Command{Command::Kind::Reset});
  session.send(SetSize{{4, 4}});
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::BroughtBack)));

  session.send(BringBack{});

  EXPECT_EQ(session.view().game.board().at(Cell{4}), Mark::X);
  EXPECT_FALSE(session.view().canBringBack);
}

TEST_F(SessionTest, BringingAGameBackLeavesTheCurrentOneInItsPlace) {
  play({1, 1});
  session.send(SetSize{{4, 4}});
  play({3, 3});

  session.send(BringBack{});
  session.send(BringBack{});

  EXPECT_EQ(session.view().game.board().at(Cell{15}), Mark::X);
}

TEST_F(SessionTest, InARematchTheSameBotTakesTheOtherSeat) {
  for (const Command& move : parseScript(kXWins, {})) session.send(move);
  MockPlayer* const bot = seatABot();
  EXPECT_CALL(observer, onSessionEvent(eventOf(EventKind::Rematch)));
  EXPECT_CALL(*bot, chooseMove).WillOnce(Return(Move{Cell{0}, Mark::X}));

  session.send(Rematch{});

  EXPECT_TRUE(session.advance());
}

TEST_F(SessionTest, OnlyAnotherFileCountsAsReplaced) {
  ON_CALL(store, exists).WillByDefault(Return(true));

  session.send(SaveGame{"mine.json"});

  EXPECT_FALSE(session.wouldReplace("./mine.json"));
  EXPECT_TRUE(session.wouldReplace("other.json"));
}

}  // namespace
}  // namespace tictactoe
