#include <gmock/gmock.h>

#include "tictactoe/variants/catalogue.h"

namespace tictactoe {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class OptionsTest : public testing::Test {
 protected:
  Variant variant{
      .name = "mine",
      .summary = "",
      .makeRules = standardRules,
      .options = {{.name = "side", .summary = "its side", .byDefault = 4, .least = 3, .most = 6},
                  {.name = "walls", .summary = "how many", .byDefault = 1, .most = 2}}};
};

TEST_F(OptionsTest, TheSettingsHaveEachChosenValueAndTheDefaultsOfTheRest) {
  const Settings settings = settingsFor(variant, {.options = {{"side", 6}}});

  EXPECT_EQ(settings.option("side"), 6);
  EXPECT_EQ(settings.option("walls"), 1);
}

TEST_F(OptionsTest, SettingsThatLackAValueSayWhereToGetThem) {
  const Variant vanishing = Catalogue::standard().find("vanishing");

  EXPECT_THAT([&] { return vanishing.makeRules(vanishing.defaults); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("settingsFor")));
}

TEST_F(OptionsTest, AMisspeltNameIsAnsweredWithTheRightOnes) {
  EXPECT_THAT([&] { return settingsFor(variant).option("wals"); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("they have walls")));
}

TEST_F(OptionsTest, ABadNameOrValueListsTheOptions) {
  const auto listsThem = ThrowsMessage<std::invalid_argument>(HasSubstr("side, from 3 to 6"));

  EXPECT_THAT([&] { return settingsFor(variant, {.options = {{"size", 4}}}); }, listsThem);
  EXPECT_THAT([&] { return settingsFor(variant, {.options = {{"side", 2}}}); }, listsThem);
  EXPECT_THAT([&] { return settingsFor(variant, {.options = {{"side", 7}}}); }, listsThem);
}

TEST_F(OptionsTest, AVariantWithoutOptionsSaysSo) {
  variant.options.clear();

  EXPECT_THAT([&] { return settingsFor(variant, {.options = {{"side", 4}}}); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("mine has no options")));
}

class FaultyOptionTest : public OptionsTest {
 protected:
  void expectRefusal(const std::string& cause) const {
    EXPECT_THAT([&] { Catalogue().add(variant); },
                ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
  }
};

TEST_F(FaultyOptionTest, ADefaultOutOfRange) {
  variant.options[0].byDefault = 9;

  expectRefusal("within its range");
}

TEST_F(FaultyOptionTest, ANameThatCannotBeTyped) {
  variant.options[0].name = "Side length";

  expectRefusal("lower-case");
}

TEST_F(FaultyOptionTest, ANameThatIsTaken) {
  variant.options[0].name = "walls";

  expectRefusal("a name of its own");
}

TEST_F(FaultyOptionTest, ASecondDefaultThatWouldBeIgnored) {
  variant.defaults.options = {{"side", 5}};

  expectRefusal("byDefault");
}

}  // namespace
}  // namespace tictactoe
