#include "cli/parse_options.h"

#include <gmock/gmock.h>

#include <sstream>

#include "cli/parts.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;

Options optionsOf(std::vector<const char*> words) {
  const auto none = [](auto&&...) { return nullptr; };
  const Extensions mine{{{"mine", none}}, {{"mine", none}}, {{"one", none}, {"two", none}}};
  words.insert(words.begin(), "tictactoe");
  std::ostringstream out;
  return parseOptions(words, allParts(mine), out).value_or(Options{});
}

TEST(ParseOptionsTest, PlayIsTheDefaultCommand) {
  const Options options = optionsOf({"--players", "human, Hard", "--plain"});

  EXPECT_TRUE(std::get<PlayOptions>(options.command).plain);
  EXPECT_THAT(options.game.kinds, ElementsAre("human", "hard"));
}

TEST(ParseOptionsTest, AUsersOwnPartsAreChosenByName) {
  const Options options = optionsOf({"run", "--players", "human,mine", "--strategy", "Mine",
                                     "--observers", "two,one", "moves.txt"});

  EXPECT_THAT(options.game.kinds, ElementsAre("human", "mine"));
  EXPECT_EQ(options.strategy, "mine");
  EXPECT_THAT(options.observers, ElementsAre("two", "one"));
  EXPECT_EQ(std::get<RunOptions>(options.command).script, "moves.txt");
}

TEST(ParseOptionsTest, OneBotAlonePlaysAPerson) {
  EXPECT_THAT(optionsOf({"--players", "hard"}).game.kinds, ElementsAre("human", "hard"));
}

TEST(ParseOptionsTest, NumbersAreDecimal) {
  const Options options = optionsOf({"run", "--win", "010", "--seed", "010"});

  EXPECT_EQ(options.game.choices.winLength, 10);
  EXPECT_EQ(options.seed, 10);
}

TEST(ParseOptionsTest, NamesLoseTheirSpacesAndMayBeEmpty) {
  EXPECT_THAT(optionsOf({"--names", ", Bob "}).game.names, ElementsAre("", "Bob"));
}

TEST(ParseOptionsTest, ListsPassThroughUnchanged) {
  for (const char* moves : {"[(0,0), (1,1)]", "[[0,0],[1,1]]", "[[11]]", "[]"}) {
    EXPECT_EQ(optionsOf({"run", "--moves", moves}).game.moves, moves);
    EXPECT_EQ(optionsOf({"run", "--load", moves}).game.load, moves);
  }
  EXPECT_THAT(
      std::get<JudgeOptions>(optionsOf({"judge", "--", "prog", "[a,b]", "--json", "run"}).command)
          .program,
      ElementsAre("prog", "[a,b]", "--json", "run"));
}

struct BadValue {
  const char* name;
  const char* option;
  const char* value;
};

class BadValueTest : public testing::TestWithParam<BadValue> {};

TEST_P(BadValueTest, IsRefusedAndNamesItsOption) {
  const BadValue& bad = GetParam();

  EXPECT_THAT([&] { return optionsOf({"run", bad.option, bad.value}); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(bad.option)));
}

INSTANTIATE_TEST_SUITE_P(
    , BadValueTest,
    testing::Values(BadValue{"HalfASize", "--size", "3x"},
                    BadValue{"ThreeSides", "--size", "3x3x3"}, BadValue{"EmptySize", "--size", ""},
                    BadValue{"Fraction", "--win", "2.5"}, BadValue{"EmptyNumber", "--win", ""},
                    BadValue{"NotANumber", "--think", "nan"}, BadValue{"NoTime", "--think", "0"},
                    BadValue{"NegativeSeed", "--seed", "-1"},
                    BadValue{"MissingKind", "--players", "human,"},
                    BadValue{"UnknownKind", "--players", "human,robot"},
                    BadValue{"UnknownStrategy", "--strategy", "magic"},
                    BadValue{"UnknownObserver", "--observers", "one,three"},
                    BadValue{"NoMemory", "--memory", "0"},
                    BadValue{"UnknownLevel", "--log-level", "loud"},
                    BadValue{"EmptyFileName", "--load", ""}),
    [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace tictactoe
