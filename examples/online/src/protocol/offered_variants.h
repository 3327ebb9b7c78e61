#pragma once

#include <tictactoe/variants/catalogue.h>

#include <string>

namespace tictactoe::online {

/// The variants of `all` that have one flat board and two seats, with sides from 3 to 19.
[[nodiscard]] Catalogue offeredVariants(const Catalogue& all);

/// The JSON from which the page builds its menus.
[[nodiscard]] std::string describeVariants(const Catalogue& catalogue);

}  // namespace tictactoe::online
