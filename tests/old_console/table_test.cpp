#include "old_console/at_the_table.h"
#include "tictactoe/testing/mocks.h"

namespace tictactoe {
namespace {

using TableTest = AtTheTable;

TEST_F(TableTest, ARefusalSaysWhy) {
  playScript(record, "1,1");

  EXPECT_THAT(table.apply({.coord = {1, 1}}).text, HasSubstr("occupied"));
  EXPECT_THAT(table.apply({.coord = {3, 1}}).text, HasSubstr("rows 0-2"));
  EXPECT_THAT(table.apply({.coord = {0, 0}, .mark = Mark::X}).text, HasSubstr("O can place: O"));
}

TEST_F(TableTest, UndoAndRedoAgainstABotGoOnToThePersonsTurn) {
  record.setup.players[1].kind = "easy";
  playScript(record, "0,0 1,1 2,2 0,1");

  EXPECT_TRUE(table.apply({Command::Kind::Undo}).accepted);
  EXPECT_EQ(ply(), 2);
  EXPECT_TRUE(table.apply({Command::Kind::Redo}).accepted);
  EXPECT_EQ(ply(), 4);
}

TEST_F(TableTest, ABotsOpeningMoveCannotBeUndone) {
  record.setup.players[0].kind = "easy";
  playScript(record, "0,0");

  EXPECT_FALSE(table.apply({Command::Kind::Undo}).accepted);
  EXPECT_EQ(ply(), 1);
}

TEST_F(TableTest, ABotWaitsWhereItsMoveWouldDropLaterOnes) {
  record.setup.players[1].kind = "easy";
  playScript(record, "0,0 1,1 jump 1");

  EXPECT_TRUE(table.isBotsTurn());
  EXPECT_FALSE(table.isBotDue());
}

TEST_F(TableTest, ShrinkingClampsTheWinLength) {
  record = gameOf("classic", "", boardOf(5, 5, 5));

  EXPECT_TRUE(table.setSize({4, 4}).accepted);
  EXPECT_EQ(record.setup.settings.winLength, 4);
}

TEST_F(TableTest, AWinLengthStaysForAsLongAsItFits) {
  record = gameOf("classic", "", boardOf(4, 8, 5));
  EXPECT_TRUE(table.setSize({3, 7}).accepted);
  EXPECT_EQ(record.setup.settings.winLength, 5);

  record = gameOf("torus", "", boardOf(5, 8, 5));
  EXPECT_TRUE(table.setSize({4, 7}).accepted);
  EXPECT_EQ(record.setup.settings.winLength, 4);
}

TEST_F(TableTest, ChoosingTheVariantInPlayKeepsTheGame) {
  playScript(record, "1,1");

  EXPECT_FALSE(table.setVariant(record.setup.variant).accepted);
  EXPECT_EQ(ply(), 1);
}

TEST_F(TableTest, AFailedChangeLeavesTheGameAsItWas) {
  playScript(record, "1,1");
  EXPECT_CALL(store, load).WillOnce([]() -> PreparedGame { throw InputError("cannot open it"); });

  EXPECT_FALSE(table.setWinLength(4).accepted);
  EXPECT_EQ(table.load("bad.json").text, "Cannot open it.");
  EXPECT_EQ(ply(), 1);
}

TEST_F(TableTest, ObserversFollowToTheNextGame) {
  MockGameObserver observer;
  const Subscription subscription = table.subscribe(observer);
  EXPECT_CALL(observer, onEvent(_, GameEvent::Reset));
  EXPECT_CALL(observer, onEvent(_, GameEvent::Played));

  EXPECT_TRUE(table.setSize({4, 4}).accepted);
  playScript(record, "3,3");
}

TEST_F(TableTest, ADroppedSubscriptionHearsNoLaterGame) {
  MockGameObserver observer;
  std::ignore = table.subscribe(observer);
  EXPECT_CALL(observer, onEvent).Times(0);

  EXPECT_TRUE(table.setSize({4, 4}).accepted);
  playScript(record, "3,3");
}

TEST_F(TableTest, NeverMakesAFileCalledTilde) {
  EXPECT_CALL(store, save).Times(0);
  EXPECT_FALSE(table.save("~").accepted);
}

TEST_F(TableTest, OnlyAnotherFileCountsAsReplaced) {
  ON_CALL(store, exists).WillByDefault(Return(true));
  EXPECT_TRUE(table.save("mine.json").accepted);

  EXPECT_FALSE(table.wouldReplace("./mine.json"));
  EXPECT_TRUE(table.wouldReplace("other.json"));
}

}  // namespace
}  // namespace tictactoe
