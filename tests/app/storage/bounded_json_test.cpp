#include "storage/bounded_json.h"

#include <gmock/gmock.h>

#include <sstream>

#include "text/errors.h"

namespace tictactoe {
namespace {

BoundedJson readJson(const std::string& text) {
  std::stringbuf source(text);
  return readBoundedJson(source, "list");
}

std::string repeated(const std::string& text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

TEST(BoundedJsonTest, KeepsTheListsStringsApart) {
  const BoundedJson json = readJson(R"({"list": ["a", "b"], "other": {"list": ["c", 1.5, null]}})");

  EXPECT_EQ(json.listItems, "a\nb\n");
  EXPECT_EQ(json.document.dump(), R"({"list":[],"other":{"list":["c",1.5,null]}})");
}

TEST(BoundedJsonTest, WhiteSpaceIsHarmless) {
  const std::string gap = repeated(" \r\n\t", 20'000);

  EXPECT_EQ(readJson("[1," + gap + "2]" + gap).document.dump(), "[1,2]");
}

struct BadJson {
  const char* name;
  std::string text;
  const char* cause;
};

class BadJsonTest : public testing::TestWithParam<BadJson> {};

TEST_P(BadJsonTest, IsRefusedWithItsCause) {
  EXPECT_THAT([] { return readJson(GetParam().text); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(GetParam().cause)));
}

INSTANTIATE_TEST_SUITE_P(
    , BadJsonTest,
    testing::Values(BadJson{"Empty", " \n", "empty"},
                    BadJson{"CutShort", R"({"a": [1,)", "cut short"},
                    BadJson{"MissingColon", "{\n\n\"a\" 1\n}", "line 3"},
                    BadJson{"FaultAfterALongGap", "[" + repeated("\n", 5000) + "x]", "line 5001"},
                    BadJson{"KeyTwice", R"({"a": 1, "a": 2})", "'a' twice"},
                    BadJson{"NineDeep", "[[[[[[[[[]]]]]]]]]", "8 deep"},
                    BadJson{"TooManyValues", "[" + repeated("0,", 10'000) + "0]", "too many"},
                    BadJson{"LongString", "[\"" + repeated("x", 200'000) + "\"]", "too long"},
                    BadJson{"HugeNumber", "[1e999]", "too large"},
                    BadJson{"Latin1", "[\"Zo\xeb\"]", "UTF-8"},
                    BadJson{"ZeroByte", std::string("{}\0x", 4), "zero byte"}),
    [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace tictactoe
