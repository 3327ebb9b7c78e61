#include <gmock/gmock.h>

#include "helpers/games.h"
#include "tictactoe/testing/rules_suite.h"

namespace tictactoe {

TEST(CatalogueTest, FindsANameInAnyLetterCase) {
  EXPECT_EQ(Catalogue::standard().find("Gomoku").name, "gomoku");
}

TEST(CatalogueTest, SuggestsTheNearestName) {
  const Catalogue catalogue = Catalogue::standard();
  const auto suggests = [](const char* name) {
    return testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(name));
  };

  EXPECT_THAT([&] { return catalogue.find("gomuku"); }, suggests("'gomoku'"));
  EXPECT_THAT([&] { return catalogue.find("order"); }, suggests("'order-and-chaos'"));
  EXPECT_THAT([&] { return catalogue.find("connect4"); }, suggests("from classic, misere, wild"));
}

TEST(CatalogueTest, RefusesATakenNameAndAnEntryWithoutRules) {
  Catalogue catalogue = Catalogue::standard();

  EXPECT_THROW(catalogue.add({.name = "wild", .summary = "", .makeRules = standardRules}),
               std::invalid_argument);
  EXPECT_THROW(catalogue.add({.name = "new", .summary = ""}), std::invalid_argument);
}

TICTACTOE_RULES_SUITE(Classic, rulesOf("classic"))
TICTACTOE_RULES_SUITE(ClassicForFour, rulesOf("classic", boardOf(4, 6, 3, 4)))
TICTACTOE_RULES_SUITE(Gomoku, rulesOf("gomoku"), 3)

}  // namespace tictactoe
