#include "command.h"

#include <gtest/gtest.h>

TEST(CommandTest, TwoNumbersAreAMove) {
  const Command command = parseCommand("  1 2\r");

  EXPECT_EQ(command.kind, Command::Kind::Play);
  EXPECT_EQ(command.coord, (Coord{1, 2}));
}

TEST(CommandTest, ACommaMaySeparateTheNumbers) {
  EXPECT_EQ(parseCommand("1,2").coord, (Coord{1, 2}));
}

TEST(CommandTest, AJumpNamesANumberOfMoves) {
  const Command command = parseCommand("jump 4");

  EXPECT_EQ(command.kind, Command::Kind::Jump);
  EXPECT_EQ(command.moveCount, 4);
}

TEST(CommandTest, QuitAndExitBothLeave) {
  EXPECT_EQ(parseCommand("quit").kind, Command::Kind::Quit);
  EXPECT_EQ(parseCommand("exit").kind, Command::Kind::Quit);
}

TEST(CommandTest, CapitalLettersChangeNothing) {
  EXPECT_EQ(parseCommand("Reset").kind, Command::Kind::Reset);
  EXPECT_EQ(parseCommand("JUMP 2").kind, Command::Kind::Jump);
}

TEST(CommandTest, ALineThatIsOnlyPartlyRightIsUnknown) {
  for (const char* line : {"", "1", "1 2 3", "1 2x", "99999999999 0", "jump", "jump x", "undo 2"}) {
    EXPECT_EQ(parseCommand(line).kind, Command::Kind::Unknown) << line;
  }
}
