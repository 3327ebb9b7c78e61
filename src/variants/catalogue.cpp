#include "tictactoe/variants/catalogue.h"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace tictactoe {
namespace {

bool isSameName(std::string_view one, std::string_view other) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  return std::ranges::equal(one, other, {}, lower, lower);
}

/// How many letters must be added, dropped or replaced to turn one name into the other.
int editDistance(std::string_view from, std::string_view to) {
  std::vector<int> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const unsigned char letter : from) {
    int diagonal = costs[0]++;
    for (std::size_t i = 1; i < costs.size(); ++i) {
      const bool same = std::tolower(letter) == std::tolower(static_cast<unsigned char>(to[i - 1]));
      const int cost = std::min({costs[i] + 1, costs[i - 1] + 1, diagonal + (same ? 0 : 1)});
      diagonal = std::exchange(costs[i], cost);
    }
  }
  return costs.back();
}

std::string inLowerCase(std::string_view name) {
  std::string lower;
  for (const unsigned char letter : name) lower += static_cast<char>(std::tolower(letter));
  return lower;
}

/// How well a name matches what was typed. Less is better.
struct Nearness {
  enum class Match : std::uint8_t { Start, Part, Misspelt, None };

  Match match;
  int distance;

  friend auto operator<=>(const Nearness&, const Nearness&) = default;
};

Nearness nearnessOf(std::string_view typed, std::string_view name) {
  constexpr std::size_t kShortestPart = 3;
  const int distance = editDistance(typed, name);
  const std::size_t place = inLowerCase(name).find(inLowerCase(typed));
  if (place == 0) return {Nearness::Match::Start, distance};
  if (place != std::string::npos && typed.size() >= kShortestPart) {
    return {Nearness::Match::Part, distance};
  }
  const bool isMisspelt = distance <= std::ssize(typed) / 2;
  return {isMisspelt ? Nearness::Match::Misspelt : Nearness::Match::None, distance};
}

/// Suggests a near name, or else lists them all.
std::string whyUnknown(std::string_view name, std::span<const Variant> variants) {
  constexpr std::size_t kLongestShown = 60;
  const auto nearness = [&](const Variant& variant) { return nearnessOf(name, variant.name); };
  const Variant& nearest = *std::ranges::min_element(variants, {}, nearness);

  std::string message = "unknown variant '" + std::string(name.substr(0, kLongestShown)) + "'; ";
  if (nearness(nearest).match != Nearness::Match::None) {
    return message + "did you mean '" + nearest.name + "'?";
  }
  message += "choose from";
  for (const Variant& variant : variants) message += " " + variant.name + ",";
  message.pop_back();
  return message;
}

/// These faults are the author's, and no player's.
void requireSoundOption(const Option& option, const Variant& variant) {
  const auto require = [&](bool holds, const char* need) {
    if (holds) return;
    throw std::invalid_argument("the option '" + option.name + "' of " + variant.name + " needs " +
                                need);
  };
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789-";
  require(!option.name.empty() && option.name.find_first_not_of(kLetters) == std::string::npos,
          "a name of lower-case letters, digits and -");
  require(std::ranges::count(variant.options, option.name, &Option::name) == 1,
          "a name of its own");
  require(option.least <= option.byDefault && option.byDefault <= option.most,
          "a default within its range");

  const OptionValues& inDefaults = variant.defaults.options;
  require(!inDefaults.contains(option.name) || inDefaults.at(option.name) == option.byDefault,
          "its default in byDefault, and not in defaults.options");
}

}  // namespace

void Catalogue::add(Variant variant) {
  if (variant.name.empty() || !variant.makeRules) {
    throw std::invalid_argument("a variant needs a name and rules");
  }
  for (const Option& option : variant.options) requireSoundOption(option, variant);

  const auto hasSameName = [&](const Variant& other) {
    return isSameName(variant.name, other.name);
  };
  if (const auto other = std::ranges::find_if(variants_, hasSameName); other != variants_.end()) {
    *other = std::move(variant);
  } else {
    variants_.push_back(std::move(variant));
  }
}

const Variant& Catalogue::find(std::string_view name) const {
  if (variants_.empty()) throw std::invalid_argument("the catalogue has no variants");
  const auto isWanted = [&](const std::string& other) { return isSameName(name, other); };
  for (const Variant& variant : variants_) {
    if (isWanted(variant.name)) return variant;
  }
  for (const Variant& variant : variants_) {
    if (std::ranges::any_of(variant.otherNames, isWanted)) return variant;
  }
  throw std::invalid_argument(whyUnknown(name, variants_));
}

}  // namespace tictactoe
