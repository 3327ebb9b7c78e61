#include <algorithm>
#include <stdexcept>

#include "tictactoe/variants/variant.h"
#include "variants/option_list.h"

namespace tictactoe {
namespace {

bool isOptionName(const std::string& name) {
  return !name.empty() &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

/// These faults are the author's, and no player's.
OptionValues defaultsOf(const Variant& variant) {
  OptionValues values;
  for (const Option& option : variant.options) {
    const bool isNew = values.emplace(option.name, option.byDefault).second;
    const bool isInRange = option.least <= option.byDefault && option.byDefault <= option.most;
    if (!isOptionName(option.name) || !isNew || !isInRange || !variant.applyOptions) {
      throw std::invalid_argument("the option '" + option.name + "' of " + variant.name +
                                  " needs a lower-case name of its own, a default within its "
                                  "range, and applyOptions");
    }
  }
  return values;
}

void requireValid(const Variant& variant, const std::string& name, int value) {
  constexpr std::size_t kLongestShown = 60;
  const auto option = std::ranges::find(variant.options, name, &Option::name);
  if (option == variant.options.end()) {
    throw std::invalid_argument("unknown option '" + name.substr(0, kLongestShown) + "'; " +
                                optionListOf(variant));
  }
  if (value < option->least || value > option->most) {
    throw std::invalid_argument(name + " is out of range; " + optionListOf(variant));
  }
}

}  // namespace

Variant withOptions(Variant variant, const OptionValues& chosen) {
  OptionValues values = defaultsOf(variant);
  for (const auto& [name, value] : chosen) {
    requireValid(variant, name, value);
    values[name] = value;
  }

  // A program may have copied a variant and changed its rules, and applying again would undo that.
  if (values == variant.optionValues) return variant;
  variant.optionValues = values;
  if (const auto apply = variant.applyOptions) apply(variant, values);
  return variant;
}

}  // namespace tictactoe
