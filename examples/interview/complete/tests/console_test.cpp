#include "console.h"

#include "mocks.h"

using testing::HasSubstr;

class ConsoleTest : public GameWithMocks {
 protected:
  ConsoleTest() {
    const auto takeTyped = [this] { return std::exchange(typed, std::nullopt); };
    ON_CALL(ann, chooseMove).WillByDefault(takeTyped);
    ON_CALL(bob, chooseMove).WillByDefault(takeTyped);
  }

  std::string answerTo(const std::string& lines) {
    std::istringstream in(lines);
    std::ostringstream out;
    playOnConsole(game, typed, in, out);
    return out.str();
  }

  std::optional<Cell> typed;
};

TEST_F(ConsoleTest, ATypoSpoilsOnlyItsOwnLine) {
  answerTo("oops\n0 0 0\n0\njump x\n1 1\n");

  EXPECT_EQ(game.history().size(), 1);
  EXPECT_EQ(game.board().at(kCentre), Mark::X);
}

TEST_F(ConsoleTest, SaysWhyACommandIsRefused) {
  letWin(kCorner);

  EXPECT_THAT(answerTo("1 1\n1 1\n"), HasSubstr("occupied"));
  EXPECT_THAT(answerTo("3 0\n"), HasSubstr("off the board"));
  EXPECT_THAT(answerTo("jump 5\n"), HasSubstr("no such move"));
  EXPECT_THAT(answerTo("2 2\n0 0\n"), HasSubstr("game is over"));
}

TEST_F(ConsoleTest, UndoAgainstABotGoesBackToThePersonsTurn) {
  ON_CALL(bob, isBot).WillByDefault(testing::Return(true));
  EXPECT_CALL(bob, chooseMove).WillOnce(testing::Return(kCorner));

  answerTo("1 1\nundo\n");

  EXPECT_EQ(game.board().markCount(), 0);
}
