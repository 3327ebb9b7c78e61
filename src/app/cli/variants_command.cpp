#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.h"

namespace tictactoe {
namespace {

Json jsonOf(const Variant& variant) {
  Json options = Json::array();
  for (const Option& option : variant.options) {
    options.push_back({{"name", option.name},
                       {"default", option.byDefault},
                       {"min", option.least},
                       {"max", option.most}});
  }
  return {{"name", variant.name},
          {"summary", variant.summary},
          {"title", titleOf(variant)},
          {"rules", rulesOf(variant)},
          {"options", options}};
}

}  // namespace

void variantsCommand(const Catalogue& catalogue, const Output& output) {
  const std::span<const Variant> variants = catalogue.variants();
  if (output.asJson) {
    Json list = Json::array();
    for (const Variant& variant : variants) list.push_back(jsonOf(variant));
    output.print({{"variants", list}});
    return;
  }
  std::size_t width = 0;
  for (const Variant& variant : variants) width = std::max(width, variant.name.size());
  for (const Variant& variant : variants) {
    output.out << fmt::format("{:<{}}  {}\n", variant.name, width, variant.summary);
  }
}

}  // namespace tictactoe
