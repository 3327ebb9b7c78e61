#include "session/undo_against_bots.h"

#include <gmock/gmock.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

constexpr Command kUndo{Command::Kind::Undo};
constexpr Command kRedo{Command::Kind::Redo};

Command jumpTo(int ply) { return {.kind = Command::Kind::Jump, .ply = ply}; }

Command against(const char* first, const char* second, const Command& command,
                const std::string& moves) {
  return skippingBots(command, std::vector<Participant>{{first}, {second}},
                      gameOf("classic", moves).game);
}

TEST(UndoAgainstBotsTest, UndoTakesBackTheBotsReplyToo) {
  EXPECT_EQ(against("human", "easy", kUndo, "0,0 1,1 2,2 0,1"), jumpTo(2));
}

TEST(UndoAgainstBotsTest, RedoPlaysTheBotsReplyToo) {
  EXPECT_EQ(against("human", "easy", kRedo, "0,0 1,1 2,2 0,1 jump 0"), jumpTo(2));
}

TEST(UndoAgainstBotsTest, BeforeTheBotHasRepliedOneUndoIsEnough) {
  EXPECT_EQ(against("human", "easy", kUndo, "0,0"), kUndo);
}

TEST(UndoAgainstBotsTest, ABotsOpeningMoveLeavesNowhereToGo) {
  EXPECT_EQ(against("easy", "human", kUndo, "0,0"), jumpTo(-1));
}

TEST(UndoAgainstBotsTest, ATurnOfSeveralMovesIsUndoneAndRedoneWhole) {
  const std::vector<Participant> players{{"easy"}, {"human"}};
  const std::string moves = "0,0  1,0 1,1  2,0 2,1  3,0 3,1  4,0 4,1";

  EXPECT_EQ(skippingBots(kUndo, players, gameOf("connect6", moves).game), jumpTo(5));
  EXPECT_EQ(skippingBots(kRedo, players, gameOf("connect6", moves + " jump 1").game), jumpTo(5));
}

TEST(UndoAgainstBotsTest, AtTheStartOfATurnWithLaterMovesUndoGoesToTheTurnBefore) {
  EXPECT_EQ(against("human", "easy", kUndo, "0,0 1,1 2,2 0,1 jump 2"), jumpTo(0));
}

TEST(UndoAgainstBotsTest, BetweenBotsAloneUndoIsOneMove) {
  EXPECT_EQ(against("easy", "easy", kUndo, "0,0 1,1"), kUndo);
}

}  // namespace
}  // namespace tictactoe
