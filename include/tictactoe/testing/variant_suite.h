#pragma once

#include <gtest/gtest.h>

#include <exception>
#include <string>
#include <vector>

#include "tictactoe/testing/detail/same_game.h"
#include "tictactoe/testing/rules_suite.h"
#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// Checks a whole variant with these choices: with its default options, and with each option at
/// each end of its range. Each time:
///
/// - making the rules again gives the same game, which is what lets a saved game open;
/// - the rules pass `keepsTheRulesContract`.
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
      const Settings settings = settingsFor(variant, choices);
      detail::requireSameGameEachTime(variant, settings, options);
      const ::testing::AssertionResult result =
          keepsTheRulesContract(withOptions(variant, options).makeRules(settings), games);
      if (!result) return ::testing::AssertionFailure() << with << result.message();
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
