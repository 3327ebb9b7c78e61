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

TEST_F(VariantsCommandTest, AsJsonEachHasANameAndASummary) {
  variantsCommand(catalogue, asJson);

  EXPECT_EQ(answer()["variants"][1].dump(), R"({"name":"longer","summary":"Two."})");
}

}  // namespace
}  // namespace tictactoe
