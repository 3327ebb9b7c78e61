#include "protocol/offered_variants.h"

#include <nlohmann/json.hpp>
#include <tictactoe/view/game_view.h>

namespace tictactoe::online {

Catalogue offeredVariants(const Catalogue& all) {
  Catalogue offered;
  for (Variant variant : all.variants()) {
    const auto rules = variant.makeRules(settingsFor(variant));
    if (rules->geometry().shape().layers > 1 || rules->seatCount() != 2) continue;
    variant.adjustable.minSide = std::max(variant.adjustable.minSide, kLeastLength);
    variant.adjustable.maxSide = std::min(variant.adjustable.maxSide, kMostLength);
    offered.add(std::move(variant));
  }
  return offered;
}

std::string describeVariants(const Catalogue& catalogue) {
  auto list = nlohmann::json::array();
  for (const Variant& variant : catalogue.variants()) {
    list.push_back({{"name", variant.name},
                    {"summary", variant.summary},
                    {"title", titleOf(variant)},
                    {"rules", rulesOf(variant)},
                    {"rows", variant.defaults.rows},
                    {"cols", variant.defaults.cols},
                    {"winLength", settingsFor(variant).winLength},
                    {"takesSize", variant.adjustable.size},
                    {"takesWinLength", variant.adjustable.winLength},
                    {"minSide", variant.adjustable.minSide},
                    {"maxSide", variant.adjustable.maxSide}});
  }
  return list.dump();
}

}  // namespace tictactoe::online
