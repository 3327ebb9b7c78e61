#include "session/autosave.h"

#include "helpers/captured_log.h"
#include "helpers/mock_session.h"
#include "helpers/scratch_folder.h"
#include "storage/file_game_store.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using Happened = SessionEvent::Kind;

/// The folder is real, so that each test can say which games survive.
class AutosaveTest : public testing::Test {
 protected:
  void hear(GameEvent event, const std::string& moves) {
    session.shown = gameOf("classic", moves);
    autosave.onEvent(session.shown.game, event);
  }

  void hear(const SessionEvent& event, const std::string& moves) {
    session.shown = gameOf("classic", moves);
    autosave.onSessionEvent(event);
  }

  /// The number of moves in each game that the next run of the program would find.
  [[nodiscard]] std::vector<int> survivors() {
    std::vector<int> lengths;
    for (const RecentGame& game : AutosaveFolder(path, store).recentGames()) {
      lengths.push_back(store.load(game.file).game.history().size());
    }
    return lengths;
  }

  void makeSavingFail() const { std::ofstream(path) << "a file where the folder should be"; }

  ScratchFolder scratch;
  std::filesystem::path path = scratch.path / "autosaves";
  CapturedLog log;
  FileGameStore store{standardFactory(), log.logger};
  AutosaveFolder folder{path, store};
  MockSession session;
  Autosave autosave{session, folder, log.logger, /*isInAFile=*/false};
};

TEST_F(AutosaveTest, OneGameSurvivesOnceAsItLastStood) {
  hear(GameEvent::Played, "1,1");
  hear(GameEvent::Played, "1,1 0,0");

  EXPECT_THAT(survivors(), UnorderedElementsAre(2));
}

TEST_F(AutosaveTest, AFinishedGameDoesNotSurvive) {
  hear(GameEvent::Played, "0,0");
  hear(GameEvent::Played, kXWins);

  EXPECT_THAT(survivors(), IsEmpty());
}

TEST_F(AutosaveTest, AReplacedGameSurvivesAndEmptyOnesDoNot) {
  hear(GameEvent::Played, "1,1");
  hear(GameEvent::Reset, "");
  hear({Happened::NewBoard}, "");
  hear(GameEvent::Played, "0,0 1,1");

  EXPECT_THAT(survivors(), UnorderedElementsAre(1, 2));
}

TEST_F(AutosaveTest, AnOpenedFileIsNotCopiedUntilItChanges) {
  hear(GameEvent::Played, "1,1");

  hear({Happened::Opened, "old.json"}, "0,0 1,1 2,2");
  EXPECT_THAT(survivors(), UnorderedElementsAre(1));
  hear(GameEvent::Played, "0,0 1,1 2,2 0,1");

  EXPECT_THAT(survivors(), UnorderedElementsAre(1, 4));
}

TEST_F(AutosaveTest, AnOpenedAutosaveSurvivesOnce) {
  hear(GameEvent::Played, "1,1");
  hear(GameEvent::Reset, "");

  hear({Happened::Opened, folder.recentGames().front().file}, "1,1");
  hear(GameEvent::Played, "1,1 0,0");

  EXPECT_THAT(survivors(), UnorderedElementsAre(2));
}

TEST_F(AutosaveTest, AGameThatIsBroughtBackSurvivesOnceAndSoDoesTheOther) {
  hear(GameEvent::Played, "1,1");
  hear(GameEvent::Reset, "");
  hear(GameEvent::Played, "0,0 0,1 2,2");

  hear({Happened::BroughtBack}, "1,1");
  hear(GameEvent::Played, "1,1 0,0");

  EXPECT_THAT(survivors(), UnorderedElementsAre(2, 3));
}

TEST_F(AutosaveTest, AChangeOfPlayersIsSaved) {
  hear(GameEvent::Played, "1,1");
  session.shown.setup.players[1].kind = "hard";

  autosave.onSessionEvent({Happened::PlayersChanged});

  EXPECT_THAT(AutosaveFolder(path, store).recentGames().front().description, HasSubstr("v hard"));
}

TEST_F(AutosaveTest, AFailureIsLoggedAndKnownUntilAutosaveWorksAgain) {
  makeSavingFail();

  hear(GameEvent::Played, "0,0");
  EXPECT_THAT(autosave.failure(), HasSubstr("autosaves"));
  EXPECT_THAT(log.text(), HasSubstr("warning: autosave failed"));

  std::filesystem::remove(path);
  hear(GameEvent::Played, "0,0 1,1");
  EXPECT_EQ(autosave.failure(), "");
}

TEST_F(AutosaveTest, AGameThatIsSavedByHandIsSafeUntilTheNextMove) {
  makeSavingFail();
  hear(GameEvent::Played, "0,0");

  autosave.onSessionEvent({Happened::Saved});
  EXPECT_EQ(autosave.failure(), "");

  hear(GameEvent::Played, "0,0 1,1");
  EXPECT_NE(autosave.failure(), "");
}

TEST_F(AutosaveTest, AnUndoFromTheEndOfAnOpenedGameCanFailToo) {
  makeSavingFail();
  hear({Happened::Opened, "old.json"}, "0,0");
  EXPECT_EQ(autosave.failure(), "");

  hear(GameEvent::Redone, kXWins);
  hear(GameEvent::Undone, "0,0");

  EXPECT_NE(autosave.failure(), "");
}

TEST_F(AutosaveTest, AGameStaysThoughItsOnlyMoverGivesWayToABot) {
  hear(GameEvent::Played, "1,1");
  session.shown.setup.players[0].kind = "hard";
  autosave.onSessionEvent({Happened::PlayersChanged});

  hear(GameEvent::Reset, "");
  hear(GameEvent::Played, "0,0 1,1");

  EXPECT_THAT(survivors(), UnorderedElementsAre(1, 2));
}

}  // namespace
}  // namespace tictactoe
