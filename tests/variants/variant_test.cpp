#include <gmock/gmock.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

Settings settingsOf(const char* name, const Choices& choices) {
  return settingsFor(Catalogue::standard().find(name), choices);
}

auto isRefusedFor(const char* text) {
  return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(text));
}

TEST(VariantTest, TheDefaultWinLengthIsTheVariantsOrTheShorterSide) {
  EXPECT_EQ(settingsOf("classic", {.size = BoardSize{4, 7}}).winLength, 4);
  EXPECT_EQ(settingsOf("gomoku", {.size = BoardSize{9, 9}}).winLength, 5);
  EXPECT_EQ(settingsOf("gomoku", {.size = BoardSize{3, 9}}).winLength, 3);
}

TEST(VariantTest, NamesASettingThatItDoesNotTake) {
  EXPECT_THAT([] { return settingsOf("ultimate", {.size = BoardSize{9, 9}}); },
              isRefusedFor("does not take a size"));
  EXPECT_THAT([] { return settingsOf("vanishing", {.winLength = 3}); }, isRefusedFor("win length"));
  EXPECT_THAT([] { return settingsOf("wild", {.seats = 3}); }, isRefusedFor("players"));
  EXPECT_THAT([] { return settingsOf("classic", {.boards = 1}); }, isRefusedFor("boards"));
  EXPECT_THAT([] { return settingsOf("cube", {.size = BoardSize{3, 4}}); },
              isRefusedFor("unequal"));
}

TEST(VariantTest, NamesTheRangeOfASetting) {
  EXPECT_THAT([] { return settingsOf("cube", {.size = BoardSize{9, 9}}); }, isRefusedFor("3 to 8"));
  EXPECT_THAT([] { return settingsOf("classic", {.winLength = 4}); }, isRefusedFor("2 to 3"));
  EXPECT_THAT([] { return settingsOf("notakto", {.boards = 10}); }, isRefusedFor("1 to 9"));
}

TEST(VariantTest, AnExplicitDefaultMayBeLongerThanTheShorterSide) {
  const Variant oneRow{
      .name = "row", .summary = "", .defaults = {1, 15, 3}, .adjustable = {.size = true}};

  EXPECT_EQ(settingsFor(oneRow), (Settings{1, 15, 3}));
  EXPECT_EQ(settingsFor(oneRow, {.size = BoardSize{1, 9}}), (Settings{1, 9, 3}));
}

TEST(VariantTest, TheDefaultSettingsAreTheOrdinaryGame) {
  EXPECT_EQ(standardRules({})->geometry().winLength(), 3);
  EXPECT_EQ(standardRules({.rows = 4, .cols = 7})->geometry().winLength(), 4);
}

TEST(VariantTest, TheLargestWinLengthIsTakenAsItIsWhereItFits) {
  EXPECT_EQ(standardRules({.rows = 2, .cols = 1000, .winLength = 1000})->geometry().winLength(),
            1000);
}

}  // namespace
}  // namespace tictactoe
