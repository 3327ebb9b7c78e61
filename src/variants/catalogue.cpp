#include "tictactoe/variants/catalogue.h"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace tictactoe {
namespace {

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

}  // namespace

void Catalogue::add(Variant variant) {
  if (variant.name.empty() || !variant.makeRules) {
    throw std::invalid_argument("a variant needs a name and rules");
  }
  const auto sameName = [&](const Variant& other) {
    return editDistance(variant.name, other.name) == 0;
  };
  if (const auto other = std::ranges::find_if(variants_, sameName); other != variants_.end()) {
    if (!other->givesWay && !variant.givesWay) {
      throw std::invalid_argument("there is already a variant called " + variant.name);
    }
    if (!other->givesWay) return;
    variants_.erase(other);
  }
  variants_.push_back(std::move(variant));
}

const Variant& Catalogue::find(std::string_view name) const {
  if (variants_.empty()) throw std::invalid_argument("the catalogue has no variants");
  constexpr std::size_t kLongestShown = 60;
  const auto distance = [&](const Variant& variant) { return editDistance(name, variant.name); };
  // The start of a long name is nearer to it than the letters alone would say.
  const auto rank = [&](const Variant& variant) {
    return std::pair(distance(variant) != 0 && !variant.name.starts_with(name), distance(variant));
  };
  const Variant& nearest = *std::ranges::min_element(variants_, {}, rank);
  if (distance(nearest) == 0) return nearest;
  const auto isName = [&](const std::string& other) { return editDistance(name, other) == 0; };
  for (const Variant& variant : variants_) {
    if (std::ranges::any_of(variant.otherNames, isName)) return variant;
  }

  std::string message = "unknown variant '" + std::string(name.substr(0, kLongestShown)) + "'; ";
  if (nearest.name.starts_with(name) || distance(nearest) <= std::ssize(name) / 2) {
    throw std::invalid_argument(message + "did you mean '" + nearest.name + "'?");
  }
  message += "choose from";
  for (const Variant& variant : variants_) message += " " + variant.name + ",";
  message.pop_back();
  throw std::invalid_argument(message);
}

}  // namespace tictactoe
