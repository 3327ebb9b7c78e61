#include "console.h"

#include "game_with_mocks.h"

using testing::HasSubstr;

class ConsoleTest : public GameWithMocks {
 protected:
  /// Runs a console on these lines. Each player types there, unless they have been made a bot.
  void type(const std::string& lines) {
    std::istringstream in(lines);
    Console console(in, out, marksOfPeople);
    for (const auto& player : {ann, bob}) {
      if (!marksOfPeople.contains(player->mark())) continue;
      ON_CALL(*player, chooseMove).WillByDefault([&console](const Game& seen) {
        return console.askForMove(seen);
      });
    }
    console.run(game);
  }

  void makeABot(MockPlayer& player) {
    marksOfPeople.erase(player.mark());
    ON_CALL(player, chooseMove).WillByDefault([](const Game& seen) {
      return seen.legalMoves().front();
    });
  }

  std::set<Mark> marksOfPeople{Mark::X, Mark::O};
  std::ostringstream out;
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
  std::istringstream in;

  Console(in, out, marksOfPeople).explainRefusal(MoveResult::NotAllowed);

  EXPECT_THAT(out.str(), HasSubstr("do not allow"));
}

TEST_F(ConsoleTest, APlayerHearsOfARefusalAndIsAskedAgain) {
  EXPECT_CALL(*ann, onRefused(MoveResult::OffBoard));

  type("9 9\n1 1\n");

  EXPECT_EQ(game.board().at(kCentre), Mark::X);
}

TEST_F(ConsoleTest, NobodyIsAskedInAFinishedGame) {
  letWin(kCentre);
  EXPECT_CALL(*bob, chooseMove).Times(0);

  type("1 1\n");
}

TEST_F(ConsoleTest, ABotInTheFirstSeatOpens) {
  makeABot(*ann);

  type("");

  EXPECT_EQ(game.board().markCount(), 1);
}

TEST_F(ConsoleTest, UndoBetweenTwoPeopleTakesBackOneMove) {
  type("1 1\n0 0\nundo\n");

  EXPECT_EQ(game.history().cursor(), 1);
}

TEST_F(ConsoleTest, UndoWorksOnMovesFromBeforeTheConsoleRan) {
  play({kCentre});

  type("undo\n");

  EXPECT_EQ(game.history().cursor(), 0);
}

TEST_F(ConsoleTest, UndoAgainstABotGoesBackToThePersonsTurn) {
  makeABot(*bob);

  type("1 1\nundo\n");

  EXPECT_EQ(game.history().cursor(), 0);
}

TEST_F(ConsoleTest, RedoAgainstABotKeepsTheLaterMoves) {
  makeABot(*bob);

  type("1 1\n2 2\nundo\nundo\nredo\n");

  EXPECT_EQ(game.history().cursor(), 2);
  EXPECT_EQ(game.history().size(), 4);
}

TEST_F(ConsoleTest, ABotsOpeningMoveIsNotUndone) {
  makeABot(*ann);

  type("1 1\nundo\nundo\n");

  EXPECT_THAT(out.str(), HasSubstr("no such move"));
  EXPECT_EQ(game.history().cursor(), 1);
  EXPECT_EQ(game.history().size(), 3);
}
