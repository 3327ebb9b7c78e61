#include "console.h"

#include "game_with_mocks.h"

using testing::HasSubstr;

class ConsoleTest : public GameWithMocks {
 protected:
  ConsoleTest() {
    actAsPerson(*ann);
    actAsPerson(*bob);
  }

  void actAsPerson(MockPlayer& player) {
    ON_CALL(player, chooseMove).WillByDefault([this, &player] {
      return console.askForMove(player.mark());
    });
  }

  static void actAsBot(MockPlayer& player) {
    ON_CALL(player, chooseMove).WillByDefault([](const Game& seen) {
      return seen.legalMoves().front();
    });
  }

  void type(const std::string& lines) {
    in.str(lines);
    console.run(game);
  }

  std::istringstream in;
  std::ostringstream out;
  Console console{in, out};
};

TEST_F(ConsoleTest, ATypoSpoilsOnlyItsOwnLine) {
  type("oops\n1 1\n");

  EXPECT_THAT(out.str(), HasSubstr("not a command"));
  EXPECT_EQ(game.board().at(kCentre), Mark::X);
}

TEST_F(ConsoleTest, NothingIsPlayedAfterQuit) {
  type("quit\n1 1\n");

  EXPECT_EQ(game.board().markCount(), 0);
}

TEST_F(ConsoleTest, AFinishedGameRefusesAMoveAndTakesACommand) {
  letWin(kCentre);

  type("1 1\n0 0\nreset\n");

  EXPECT_THAT(out.str(), HasSubstr("game is over"));
  EXPECT_EQ(game.board().markCount(), 0);
}

TEST_F(ConsoleTest, JumpGoesToAMoveOrSaysThatThereIsNone) {
  type("1 1\n0 0\njump 1\njump 5\n");

  EXPECT_EQ(game.history().cursor(), 1);
  EXPECT_THAT(out.str(), HasSubstr("no such move"));
}

TEST_F(ConsoleTest, ExplainsTheRefusalOfARule) {
  console.explainRefusal(MoveResult::NotAllowed);

  EXPECT_THAT(out.str(), HasSubstr("do not allow"));
}

TEST_F(ConsoleTest, ABotInTheFirstSeatOpens) {
  actAsBot(*ann);

  type("");

  EXPECT_EQ(game.board().markCount(), 1);
}

TEST_F(ConsoleTest, UndoBetweenTwoPeopleTakesBackOneMove) {
  type("1 1\n0 0\nundo\n");

  EXPECT_EQ(game.history().cursor(), 1);
}

TEST_F(ConsoleTest, UndoAgainstABotGoesBackToThePersonsTurn) {
  actAsBot(*bob);

  type("1 1\nundo\n");

  EXPECT_EQ(game.history().cursor(), 0);
}

TEST_F(ConsoleTest, RedoAgainstABotKeepsTheLaterMoves) {
  actAsBot(*bob);

  type("1 1\n2 2\nundo\nundo\nredo\n");

  EXPECT_EQ(game.history().cursor(), 2);
  EXPECT_EQ(game.history().size(), 4);
}

TEST_F(ConsoleTest, ABotsOpeningMoveIsNotUndone) {
  actAsBot(*ann);

  type("1 1\nundo\nundo\n");

  EXPECT_THAT(out.str(), HasSubstr("no such move"));
  EXPECT_EQ(game.history().cursor(), 1);
  EXPECT_EQ(game.history().size(), 3);
}
