#pragma once

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>

#include "notation/notation.h"
#include "storage/game_setup.h"
#include "text/text.h"

// Checks of option values that CLI11 lacks. Each returns the fault, or nothing if there is none.

namespace tictactoe::valid {

/// Rewrites the number in plain decimal, because CLI11 would take `010` for eight.
inline CLI::Validator decimal() {
  return {[](std::string& text) -> std::string {
            const std::optional<int> number = wholeNumber(trimmed(text));
            if (!number) return inQuotes(text) + " is not a whole number";
            text = std::to_string(*number);
            return "";
          },
          ""};
}

inline CLI::Validator seed() {
  return {[](std::string& text) -> std::string {
            std::uint64_t number = 0;
            const auto [end, error] =
                std::from_chars(text.data(), text.data() + text.size(), number);
            if (error != std::errc{} || *end != '\0') {
              return inQuotes(text) + " is not a whole number from 0 to 2^64 - 1";
            }
            text = std::to_string(number);
            return "";
          },
          ""};
}

inline std::string seconds(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (*end == '\0' && std::isfinite(number) && number > 0) return "";
  return inQuotes(text) + " is not a number of seconds above 0, such as 0.5";
}

inline std::string size(const std::string& text) {
  return boardSizeIn(text) ? ""
                           : inQuotes(text) + " is no size; write N or ROWSxCOLS, such as 4 or 6x7";
}

/// Applies `check` to each item of a list with commas, and drops the spaces around the items.
inline CLI::Validator eachItem(const CLI::Validator& check) {
  return {[check](std::string& text) {
            std::vector<std::string> items = split(text, ',');
            for (std::string& item : items) {
              item = std::string(trimmed(item));
              if (std::string fault = check(item); !fault.empty()) return fault;
            }
            text = fmt::format("{}", fmt::join(items, ","));
            return std::string();
          },
          ""};
}

inline CLI::Validator countOr(const CLI::Validator& check) {
  return {[check](std::string& text) { return wholeNumber(text) ? "" : check(text); }, ""};
}

/// Saving may write each broken byte as three, and the name must still fit then.
inline std::string playerName(const std::string& text) {
  return text.size() > Participant::kLongestName / 3 ? inQuotes(text) + " is too long" : "";
}

inline std::string fileName(const std::string& text) {
  return text.empty() ? "the file name is empty" : "";
}

}  // namespace tictactoe::valid
