#include <gmock/gmock.h>

#include "tictactoe/variants/catalogue.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class OptionsTest : public testing::Test {
 protected:
  /// The option sets the side of the board.
  static void applySide(Variant& changed, const OptionValues& values) {
    changed.makeRules = [side = values.at("side")](const Settings& /*settings*/) {
      return standardRules({side, side, 3});
    };
  }

  static int sideOf(const Variant& applied) {
    return applied.makeRules({})->geometry().shape().rows;
  }

  Variant variant{
      .name = "mine",
      .summary = "",
      .options = {{.name = "side", .summary = "its side", .byDefault = 4, .least = 3, .most = 6}},
      .applyOptions = applySide};
};

TEST_F(OptionsTest, AChosenValueReachesTheRules) {
  const Variant applied = withOptions(variant, {{"side", 6}});

  EXPECT_EQ(sideOf(applied), 6);
  EXPECT_EQ(applied.optionValues, (OptionValues{{"side", 6}}));
}

TEST_F(OptionsTest, AnOptionThatIsNotChosenGoesBackToItsDefault) {
  EXPECT_EQ(sideOf(withOptions(withOptions(variant, {{"side", 6}}))), 4);
}

TEST_F(OptionsTest, ACatalogueAppliesTheDefaults) {
  Catalogue catalogue;

  catalogue.add(variant);

  EXPECT_EQ(sideOf(catalogue.find("mine")), 4);
}

TEST_F(OptionsTest, ABadNameOrValueListsTheOptions) {
  const auto listsThem = ThrowsMessage<std::invalid_argument>(HasSubstr("side, from 3 to 6"));

  EXPECT_THAT([&] { return withOptions(variant, {{"size", 4}}); }, listsThem);
  EXPECT_THAT([&] { return withOptions(variant, {{"side", 2}}); }, listsThem);
  EXPECT_THAT([&] { return withOptions(variant, {{"side", 7}}); }, listsThem);
}

TEST_F(OptionsTest, AVariantWithoutOptionsSaysSo) {
  EXPECT_THAT([] { return withOptions(Catalogue::standard().find("classic"), {{"side", 4}}); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("classic has no options")));
}

TEST_F(OptionsTest, ADefaultOutOfRangeIsRefusedWhenTheVariantIsAdded) {
  variant.options[0].byDefault = 9;

  EXPECT_THROW(Catalogue().add(variant), std::invalid_argument);
}

TEST_F(OptionsTest, AProgramThatCopiesAVariantAndChangesItsRulesKeepsThem) {
  Catalogue catalogue = Catalogue::standard();
  Variant copy = catalogue.find("vanishing");
  copy.name = "large";
  copy.makeRules = [](const Settings& /*settings*/) { return standardRules({8, 8, 3}); };

  catalogue.add(copy);

  EXPECT_EQ(sideOf(withOptions(catalogue.find("large"))), 8);
}

}  // namespace
}  // namespace tictactoe
