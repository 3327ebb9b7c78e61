#include "storage/participant.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {

PlayerKind playerKindNamed(std::string_view name) {
  const auto* const found = std::ranges::find(kPlayerKindNames, lowerCase(trimmed(name)));
  if (found == kPlayerKindNames.end()) {
    throw InputError(fmt::format("{} is no kind of player; players are {}", inQuotes(name),
                                 fmt::join(kPlayerKindNames, ", ")));
  }
  return static_cast<PlayerKind>(found - kPlayerKindNames.begin());
}

}  // namespace tictactoe
