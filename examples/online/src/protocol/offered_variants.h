#pragma once

#include <tictactoe/variants/catalogue.h>

#include <string>

namespace tictactoe::online {

/// The bounds of a board's side, and of the win length.
inline constexpr int kLeastLength = 3;
inline constexpr int kMostLength = 19;

/// The variants of `all` that have one flat board and two seats, with sides within those bounds.
[[nodiscard]] Catalogue offeredVariants(const Catalogue& all);

/// The JSON from which the page builds its menus.
[[nodiscard]] std::string describeVariants(const Catalogue& catalogue);

}  // namespace tictactoe::online
