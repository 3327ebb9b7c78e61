#pragma once

#include <string>

#include "tictactoe/variants/variant.h"

namespace tictactoe {

/// For messages: `pente has the option pairs, from 1 to 9 (...)`, or `classic has no options`.
inline std::string optionListOf(const Variant& variant) {
  if (variant.options.empty()) return variant.name + " has no options";
  std::string text = variant.name + " has";
  const char* separator = " the option ";
  for (const Option& option : variant.options) {
    text += separator + option.name + ", from " + std::to_string(option.least) + " to " +
            std::to_string(option.most) + " (" + option.summary + ")";
    separator = " and the option ";
  }
  return text;
}

}  // namespace tictactoe
