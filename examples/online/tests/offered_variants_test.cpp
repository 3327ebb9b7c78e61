#include "protocol/offered_variants.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace tictactoe::online {
namespace {

TEST(OfferedVariantsTest, OnlyTheVariantsWithLayersAreLeftOut) {
  const Catalogue offered = offeredVariants(Catalogue::standard());

  EXPECT_EQ(offered.variants().size(), Catalogue::standard().variants().size() - 2);
  EXPECT_THROW(std::ignore = offered.find("cube"), std::invalid_argument);
  EXPECT_THROW(std::ignore = offered.find("notakto"), std::invalid_argument);
}

TEST(OfferedVariantsTest, TheMenuSaysWhatMayBeChanged) {
  auto menu = nlohmann::json::parse(describeVariants(offeredVariants(Catalogue::standard())));

  EXPECT_THAT(menu[0]["rules"].get<std::string>(), testing::HasSubstr("3 or more marks in a row"));
  menu[0].erase("rules");
  EXPECT_EQ(menu[0], R"({"name": "classic", "rows": 3, "cols": 3, "winLength": 3,
                         "minSide": 3, "maxSide": 19,
                         "summary": "Enough marks in a row win. A full board is a draw.",
                         "title": "Tic-Tac-Toe", "takesSize": true, "takesWinLength": true})"_json);
}

}  // namespace
}  // namespace tictactoe::online
