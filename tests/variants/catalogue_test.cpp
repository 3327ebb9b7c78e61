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

TEST(CatalogueTest, RefusesAnEntryWithoutRules) {
  EXPECT_THROW(Catalogue().add({.name = "new", .summary = ""}), std::invalid_argument);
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

TEST(CatalogueTest, AnEntryTakesThePlaceOfOneOfTheSameName) {
  Catalogue catalogue = Catalogue::standard();
  const std::size_t count = catalogue.variants().size();

  catalogue.add({.name = "Classic", .summary = "Mine.", .makeRules = standardRules});

  EXPECT_EQ(catalogue.variants().front().summary, "Mine.");
  EXPECT_EQ(catalogue.variants().size(), count);
}

}  // namespace tictactoe
