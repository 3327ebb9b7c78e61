#include "cli/command_fixture.h"
#include "helpers/scratch_folder.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

using testing::_;
using testing::HasSubstr;

class RunCommandTest : public CommandFixture {
 protected:
  void run(const RunOptions& options, const std::string& input, const Output& output) {
    std::stringbuf in(input);
    runCommand(options, start, in, store, log.logger, output);
  }

  CapturedLog log;
};

TEST_F(RunCommandTest, PrintsTheBoardAndTheStatus) {
  run({}, kXWins, asText);

  EXPECT_EQ(out.str(), "XXX\nOO.\n...\nWinner: X\n");
}

TEST_F(RunCommandTest, ARefusalIsListedNoticedAndLoggedAtDebug) {
  run({}, "1,1 1,1", asJson);

  EXPECT_EQ(answer()["refusals"].dump(), R"([{"command":2,"reason":"occupied"}])");
  EXPECT_THAT(err.str(), HasSubstr("1 refused command"));
  EXPECT_EQ(log.text(), "debug: command 2 refused: occupied\n");
}

TEST_F(RunCommandTest, ReadsANamedFileInPlaceOfStandardInput) {
  const ScratchFolder folder;
  std::ofstream(folder.path / "moves.txt") << "0,0 1,1";

  run({.script = (folder.path / "moves.txt").string()}, "not read", asJson);

  EXPECT_EQ(answer()["ply"], 2);
}

TEST_F(RunCommandTest, SavesTheFinalGame) {
  EXPECT_CALL(store, save(std::filesystem::path("game.json"), _, testing::Ref(start.game)));

  run({.save = "game.json"}, "1,1", asText);
}

TEST_F(RunCommandTest, ABadScriptPrintsAndSavesNothing) {
  EXPECT_THROW(run({.save = "game.json"}, "1,1\noops", asText), InputError);
  EXPECT_EQ(out.str(), "");
}

}  // namespace
}  // namespace tictactoe
