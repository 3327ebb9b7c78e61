#pragma once

#include <string>
#include <vector>

namespace tictactoe::online {

/// Step N is the SQL that turns schema N - 1 into schema N. A step that was released never changes.
///
/// They may read the temporary table `default_options (variant, options)`.
[[nodiscard]] std::vector<std::string> migrations();

}  // namespace tictactoe::online
