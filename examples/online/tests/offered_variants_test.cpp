#include "protocol/offered_variants.h"

#include <gmock/gmock.h>

#include "json_support.h"

namespace tictactoe::online {
namespace {

TEST(OfferedVariantsTest, OnlyTheVariantsWithLayersAreLeftOut) {
  const Catalogue offered = offeredVariants(Catalogue::standard());

  EXPECT_EQ(offered.variants().size(), Catalogue::standard().variants().size() - 2);
  EXPECT_THROW(std::ignore = offered.find("cube"), std::invalid_argument);
  EXPECT_THROW(std::ignore = offered.find("notakto"), std::invalid_argument);
}

TEST(OfferedVariantsTest, TheMenuSaysWhatMayBeChanged) {
  const auto menu = boost::json::parse(describeVariants(offeredVariants(Catalogue::standard())));
  boost::json::object classic = menu.at(0).as_object();

  EXPECT_THAT(textIn(classic["rules"]), testing::HasSubstr("3 or more marks in a row"));
  EXPECT_THAT(textIn(classic["sample"].at("marks")), testing::MatchesRegex("[.XO]{9}"));
  classic.erase("rules");
  classic.erase("sample");
  EXPECT_EQ(classic, R"({"name": "classic", "rows": 3, "cols": 3, "winLength": 3,
                         "minSide": 3, "maxSide": 19,
                         "summary": "Enough marks in a row win. A full board is a draw.",
                         "title": "Tic-Tac-Toe", "takesSize": true, "takesWinLength": true})"_json);
}

}  // namespace
}  // namespace tictactoe::online
