#include "cli/options.h"

#include <gmock/gmock.h>

#include "text/errors.h"

namespace tictactoe {
namespace {

Options optionsOf(std::vector<const char*> words) {
  words.insert(words.begin(), "tictactoe");
  std::ostringstream out;
  return parseOptions(words, out).value_or(Options{});
}

TEST(OptionsTest, PlayIsTheDefaultCommand) {
  const Options options = optionsOf({"--players", "human,Hard"});

  EXPECT_EQ(options.subcommand, Subcommand::Play);
  EXPECT_THAT(options.kinds, testing::ElementsAre("human", "hard"));
}

TEST(OptionsTest, NumbersAreDecimal) {
  EXPECT_EQ(optionsOf({"run", "--win", "010"}).choices.winLength, 10);
}

TEST(OptionsTest, ListsPassThroughUnchanged) {
  EXPECT_EQ(optionsOf({"run", "--moves", "[(0,0), (1,1)]"}).moves, "[(0,0), (1,1)]");
  EXPECT_THAT(optionsOf({"judge", "--", "prog", "[a,b]", "--json", "run"}).program,
              testing::ElementsAre("prog", "[a,b]", "--json", "run"));
}

TEST(OptionsTest, ABadValueNamesItsOption) {
  for (const auto& bad : std::vector<std::pair<const char*, const char*>>{{"--size", "3x"},
                                                                          {"--size", "3x3x3"},
                                                                          {"--win", "2.5"},
                                                                          {"--think", "nan"},
                                                                          {"--think", "0"},
                                                                          {"--seed", "-1"},
                                                                          {"--players", "human,"},
                                                                          {"--strategy", "magic"},
                                                                          {"--memory", "0"},
                                                                          {"--log-level", "loud"},
                                                                          {"--load", ""}}) {
    EXPECT_THAT([&] { return optionsOf({"run", bad.first, bad.second}); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(bad.first)));
  }
}

}  // namespace
}  // namespace tictactoe
