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
  EXPECT_THAT([&] { return catalogue.find("Morris"); }, suggests("'three-mens-morris'"));
  EXPECT_THAT([&] { return catalogue.find("chaos"); }, suggests("'order-and-chaos'"));
  EXPECT_THAT([&] { return catalogue.find("draughts"); }, suggests("from classic, misere, wild"));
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

TEST(CatalogueTest, ConnectFourIsGravityUnlessAVariantHasThatName) {
  Catalogue catalogue = Catalogue::standard();
  catalogue.add({.name = "connect4", .summary = "", .makeRules = standardRules});

  EXPECT_EQ(catalogue.find("Connect-Four").name, "gravity");
  EXPECT_EQ(catalogue.find("connect4").name, "connect4");
}

TEST(CatalogueTest, AProgramsOwnVariantReplacesOneThatReleaseOneLacked) {
  for (const char* name : {"pente", "SOS", "connect6", "three-mens-morris"}) {
    const Variant mine{.name = name, .summary = "Mine.", .makeRules = standardRules};
    Catalogue mineLast = Catalogue::standard();
    Catalogue mineFirst;
    mineFirst.add(mine);
    for (const Variant& variant : mineLast.variants()) mineFirst.add(variant);
    mineLast.add(mine);

    EXPECT_EQ(mineFirst.find(name).summary, "Mine.");
    EXPECT_EQ(mineLast.find(name).summary, "Mine.");
    EXPECT_THROW(mineLast.add(mine), std::invalid_argument);
  }
}

}  // namespace tictactoe
