#include "session/autosave.h"

#include "helpers/captured_log.h"
#include "helpers/mock_session.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

class MockAutosaveSlot : public AutosaveSlot {
 public:
  MOCK_METHOD(void, save, (const GameSetup&, const Game&), (override));
  MOCK_METHOD(void, clear, (), (override));
  MOCK_METHOD(void, moveOn, (), (override));
  MOCK_METHOD(void, goBack, (), (override));
  MOCK_METHOD(void, takeOver, (const std::filesystem::path&), (override));
};

class AutosaveTest : public testing::Test {
 protected:
  void hear(GameEvent event, const std::string& moves) {
    session.shown = gameOf("classic", moves);
    autosave.onEvent(session.shown.game, event);
  }

  MockSession session;
  testing::NiceMock<MockAutosaveSlot> slot;
  MockFrontEnd frontEnd;
  CapturedLog log;
  Autosave autosave{session, slot, frontEnd, log.logger};
};

TEST_F(AutosaveTest, SavesAfterAMove) {
  EXPECT_CALL(slot, save(testing::Ref(session.shown.setup), testing::Ref(session.shown.game)));

  hear(GameEvent::Played, "1,1");
}

TEST_F(AutosaveTest, NeverSavesAGameWithoutMoves) {
  EXPECT_CALL(slot, save).Times(0);

  hear(GameEvent::Reset, "");
}

TEST_F(AutosaveTest, AFinishedGameClearsTheSlot) {
  EXPECT_CALL(slot, clear);

  hear(GameEvent::Played, kXWins);
}

TEST_F(AutosaveTest, AReplacedGameStaysSavedAndEmptyOnesTakeNoPlace) {
  hear(GameEvent::Played, "1,1");
  const testing::InSequence inOrder;
  EXPECT_CALL(slot, moveOn);
  EXPECT_CALL(slot, clear).Times(2);

  hear(GameEvent::Reset, "");
  autosave.onSessionEvent({SessionEvent::Kind::NewBoard});
}

TEST_F(AutosaveTest, AnOpenedGameGetsAPlaceOfItsOwn) {
  hear(GameEvent::Played, "1,1");
  const testing::InSequence inOrder;
  EXPECT_CALL(slot, moveOn);
  EXPECT_CALL(slot, takeOver(std::filesystem::path("old.json")));
  EXPECT_CALL(slot, save);

  autosave.onSessionEvent({.kind = SessionEvent::Kind::Opened, .file = "old.json"});
}

TEST_F(AutosaveTest, AGameThatIsBroughtBackGoesOnInItsOldPlace) {
  EXPECT_CALL(slot, goBack);
  EXPECT_CALL(slot, moveOn).Times(0);

  autosave.onSessionEvent({SessionEvent::Kind::BroughtBack});
}

TEST_F(AutosaveTest, AChangeOfPlayersIsSaved) {
  session.shown = gameOf("classic", "1,1");
  EXPECT_CALL(slot, save);

  autosave.onSessionEvent({SessionEvent::Kind::PlayersChanged});
}

TEST_F(AutosaveTest, AFailureWarnsOnceAndPlayGoesOn) {
  EXPECT_CALL(slot, save).Times(2).WillRepeatedly(testing::Throw(WriteError("disk full")));
  EXPECT_CALL(frontEnd, warn(testing::HasSubstr("disk full")));

  hear(GameEvent::Played, "0,0");
  hear(GameEvent::Played, "0,0 1,1");

  EXPECT_THAT(log.text(), testing::StartsWith("warning: autosave failed: disk full"));
}

}  // namespace
}  // namespace tictactoe
