#include "old_console/line/line_console.h"

#include "old_console/at_the_table.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

class LineConsoleTest : public AtTheTable {
 protected:
  /// Bots always take the bottom right corner.
  std::string answerTo(const std::string& typed) {
    std::stringbuf in(typed);
    std::ostringstream out;
    BoardView view(record, out);
    const Subscription subscription = table.subscribe(view);
    StreamPrompt prompt(in, out, [&] { return notationFor(record).dialect(); });
    LineConsole(table, prompt, view, [](std::string, const std::stop_token&) {
      auto bot = std::make_unique<testing::NiceMock<MockPlayer>>();
      ON_CALL(*bot, chooseMove).WillByDefault(Return(Move{Cell{8}, Mark::O}));
      return bot;
    }).run();
    return out.str();
  }
};

TEST_F(LineConsoleTest, ABotAnswersAMove) {
  record.setup.players[1].kind = "easy";
  EXPECT_THAT(answerTo("0,0\n"), HasSubstr("Move 2: 2,2"));
}

TEST_F(LineConsoleTest, AfterAJumpABotWaitsForGo) {
  record.setup.players[1].kind = "easy";
  playScript(record, "0,0 1,1");

  EXPECT_THAT(answerTo("jump 1\nhistory\ngo\n"),
              AllOf(HasSubstr("O 1,1  (undone)"), HasSubstr("Move 2: 2,2")));
}

TEST_F(LineConsoleTest, AFinishedGameStillTakesCommands) {
  EXPECT_THAT(answerTo(std::string(kXWins) + "\n2,2\nsize 5\nwin 4\n"),
              AllOf(HasSubstr("The game is over"), HasSubstr("5x5, 4 in a row")));
}

TEST_F(LineConsoleTest, AsksBeforeReplacingAnotherFile) {
  ON_CALL(store, exists).WillByDefault(Return(true));
  EXPECT_CALL(store, save(std::filesystem::path("b.json"), _, _));

  EXPECT_THAT(answerTo("save a.json\nn\nsave b.json\ny\n"), HasSubstr("Not saved."));
}

TEST_F(LineConsoleTest, AMoveInPlaceOfAnAnswerIsStillPlayed) {
  ON_CALL(store, exists).WillByDefault(Return(true));
  EXPECT_CALL(store, save).Times(0);

  EXPECT_THAT(answerTo("save a.json\n0,0\n"),
              AllOf(HasSubstr("Not saved."), HasSubstr("Move 1: 0,0")));
}

TEST_F(LineConsoleTest, NothingIsReadAfterQuit) {
  EXPECT_THAT(answerTo("hint\nquit\n0,0\n"),
              AllOf(HasSubstr("Hint: 2,2"), Not(HasSubstr("O to move"))));
}

}  // namespace
}  // namespace tictactoe
