#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/json_output.h"

namespace tictactoe {

void variantsCommand(const Context& context) {
  const std::span<const Variant> variants = context.factory.catalogue().variants();
  if (context.options.json) {
    Json list = Json::array();
    for (const Variant& variant : variants) {
      list.push_back({{"name", variant.name}, {"summary", variant.summary}});
    }
    printJson(context.out, {{"variants", list}});
    return;
  }
  std::size_t width = 0;
  for (const Variant& variant : variants) width = std::max(width, variant.name.size());
  for (const Variant& variant : variants) {
    context.out << fmt::format("{:<{}}  {}\n", variant.name, width, variant.summary);
  }
}

}  // namespace tictactoe
