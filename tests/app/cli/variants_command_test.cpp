#include "cli/command_fixture.h"

namespace tictactoe {
namespace {

class VariantsCommandTest : public CommandFixture {
 protected:
  VariantsCommandTest() {
    catalogue.add({.name = "a", .summary = "One.", .makeRules = standardRules});
    catalogue.add({.name = "longer", .summary = "Two.", .makeRules = standardRules});
  }

  Catalogue catalogue;
};

TEST_F(VariantsCommandTest, ListsTheCatalogueInColumns) {
  variantsCommand(catalogue, asText);

  EXPECT_EQ(out.str(), "a       One.\nlonger  Two.\n");
}

TEST_F(VariantsCommandTest, AsJsonTheNameAndTheSummaryStandInForATitleAndRules) {
  variantsCommand(catalogue, asJson);

  EXPECT_EQ(answer()["variants"][1].dump(),
            R"({"name":"longer","summary":"Two.","title":"longer","rules":"Two.","options":[]})");
}

TEST_F(VariantsCommandTest, AsJsonEachOptionHasItsDefaultAndItsRange) {
  catalogue.add(Catalogue::standard().find("vanishing"));

  variantsCommand(catalogue, asJson);

  EXPECT_EQ(answer()["variants"][2]["options"].dump(),
            R"([{"name":"keep","default":3,"min":3,"max":4}])");
}

}  // namespace
}  // namespace tictactoe
