#include "cli/command_fixture.h"
#include "helpers/mock_session.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

using testing::_;

class PlayCommandTest : public CommandFixture {
 protected:
  MockSession session;
  testing::NiceMock<testing::MockFunction<AutosaveState()>> autosave;
  testing::StrictMock<MockFrontEnd> frontEnd;
};

TEST_F(PlayCommandTest, SavesAfterThePersonLeaves) {
  session.shown = gameOf("classic", "1,1");
  const testing::InSequence inOrder;
  EXPECT_CALL(frontEnd, run);
  EXPECT_CALL(store, save(std::filesystem::path("game.json"), _, testing::Ref(session.shown.game)));

  playCommand({.save = "game.json"}, session, frontEnd, autosave.AsStdFunction(), store, err);

  EXPECT_EQ(err.str(), "Saved 1 move of classic to game.json.\n");
}

TEST_F(PlayCommandTest, AGameWithoutMovesReplacesNoFile) {
  EXPECT_CALL(frontEnd, run);
  EXPECT_CALL(store, exists).WillRepeatedly(testing::Return(true));
  EXPECT_CALL(store, load).WillOnce([] { return gameOf("classic", "1,1"); });

  playCommand({.save = "game.json"}, session, frontEnd, autosave.AsStdFunction(), store, err);

  EXPECT_THAT(err.str(), testing::HasSubstr("stays as it was"));
}

TEST_F(PlayCommandTest, AMissingFolderIsReportedBeforePlayStarts) {
  EXPECT_THROW(playCommand({.save = "no such folder/game.json"}, session, frontEnd,
                           autosave.AsStdFunction(), store, err),
               WriteError);
}

TEST_F(PlayCommandTest, AFileThatIsNoSavedGameIsRefusedBeforePlayStarts) {
  EXPECT_CALL(store, exists).WillOnce(testing::Return(true));
  EXPECT_CALL(store, load).WillOnce([]() -> PreparedGame { throw InputError("no JSON"); });

  EXPECT_THROW(
      playCommand({.save = "moves.txt"}, session, frontEnd, autosave.AsStdFunction(), store, err),
      InputError);
}

TEST_F(PlayCommandTest, SavesEvenIfTheFrontEndIsInterrupted) {
  session.shown = gameOf("classic", "1,1");
  EXPECT_CALL(frontEnd, run).WillOnce(testing::Throw(std::runtime_error("a signal")));
  EXPECT_CALL(store, save);

  EXPECT_THROW(
      playCommand({.save = "game.json"}, session, frontEnd, autosave.AsStdFunction(), store, err),
      std::runtime_error);
}

TEST_F(PlayCommandTest, SaysHowToResumeAGameThatWasAutosaved) {
  EXPECT_CALL(frontEnd, run);
  ON_CALL(autosave, Call).WillByDefault(testing::Return(AutosaveState{.canResume = true}));

  playCommand({.programName = "./mine"}, session, frontEnd, autosave.AsStdFunction(), store, err);

  EXPECT_THAT(err.str(), testing::HasSubstr("./mine --resume"));
}

TEST_F(PlayCommandTest, SaysThatAutosaveFailed) {
  EXPECT_CALL(frontEnd, run);
  ON_CALL(autosave, Call).WillByDefault(testing::Return(AutosaveState{.failure = "disk full"}));

  playCommand({}, session, frontEnd, autosave.AsStdFunction(), store, err);

  EXPECT_EQ(err.str(), "The last autosave failed: disk full\n");
}

}  // namespace
}  // namespace tictactoe
