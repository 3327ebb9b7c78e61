#pragma once

#include <gtest/gtest.h>

#include <exception>
#include <string>
#include <vector>

#include "tictactoe/testing/detail/bot_games.h"
#include "tictactoe/testing/detail/look_check.h"
#include "tictactoe/testing/detail/same_game.h"
#include "tictactoe/testing/rules_suite.h"
#include "tictactoe/variants/catalogue.h"

namespace tictactoe {

/// Checks a whole variant with these choices as they are, and with each option at
/// each end of its range. Each time:
///
/// - a catalogue takes it;
/// - making the rules again gives the same game, which is what lets a saved game open;
/// - the rules pass `keepsTheRulesContract`;
/// - the bots get through a few short games against each other;
/// - no function of the look throws, no name in braces is left for players to read, and
///   `movesByColumn` is true to the rules.
inline ::testing::AssertionResult keepsTheVariantContract(const Variant& variant,
                                                          const Choices& choices = {},
                                                          int games = 10) {
  std::vector<OptionValues> optionSets{{}};
  for (const Option& option : variant.options) {
    optionSets.push_back({{option.name, option.least}});
    optionSets.push_back({{option.name, option.most}});
  }

  for (const OptionValues& options : optionSets) {
    std::string with = "With the default options: ";
    for (const auto& [name, value] : options) {
      with = "With " + name + "=" + std::to_string(value) + ": ";
    }
    try {
      Catalogue().add(variant);
      Choices varied = choices;
      for (const auto& [name, value] : options) varied.options[name] = value;
      const Settings settings = settingsFor(variant, varied);
      detail::requireSameGameEachTime(variant, settings);
      const std::shared_ptr<const Rules> rules = variant.makeRules(settings);
      const ::testing::AssertionResult result = keepsTheRulesContract(rules, games);
      if (!result) return ::testing::AssertionFailure() << with << result.message();
      detail::playBotGames(rules);
      for (int seed = 0; seed < games; ++seed) detail::checkLook(variant, settings, seed);
    } catch (const std::exception& fault) {
      return ::testing::AssertionFailure() << with << fault.what();
    }
  }
  return ::testing::AssertionSuccess();
}

}  // namespace tictactoe

/// Joins the variant suite: `TICTACTOE_VARIANT_SUITE(Mine, myVariant())`.
#define TICTACTOE_VARIANT_SUITE(Name, ...) \
  TEST(VariantSuite, Name) { EXPECT_TRUE(::tictactoe::keepsTheVariantContract(__VA_ARGS__)); }
