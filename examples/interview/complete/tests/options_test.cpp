#include "options.h"

#include <gmock/gmock.h>

using testing::ElementsAre;

TEST(OptionsTest, TheDefaultIsTwoPeopleOnThreeByThree) {
  const Options options = parseOptions({});

  EXPECT_EQ(options.size, 3);
  EXPECT_EQ(options.winLength, 3);
  EXPECT_THAT(options.playerKinds, ElementsAre("human", "human"));
}

TEST(OptionsTest, ReadsTheSizeTheWinLengthAndThePlayers) {
  const Options options = parseOptions({"5", "4", "bot", "human", "bot"});

  EXPECT_EQ(options.size, 5);
  EXPECT_EQ(options.winLength, 4);
  EXPECT_THAT(options.playerKinds, ElementsAre("bot", "human", "bot"));
}

TEST(OptionsTest, ALoneBotPlaysAgainstAPerson) {
  EXPECT_THAT(parseOptions({"bot"}).playerKinds, ElementsAre("human", "bot"));
}

TEST(OptionsTest, RefusesNumbersThatDoNotFit) {
  EXPECT_THROW(parseOptions({"5"}), std::invalid_argument);
  EXPECT_THROW(parseOptions({"3", "4"}), std::invalid_argument);
  EXPECT_THROW(parseOptions({"51", "5"}), std::invalid_argument);
}

TEST(OptionsTest, RefusesTooFewOrTooManyPlayers) {
  EXPECT_THROW(parseOptions({"human"}), std::invalid_argument);
  EXPECT_THROW(parseOptions({"bot", "bot", "bot", "bot", "bot"}), std::invalid_argument);
}
