#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tictactoe {

/// The file that UTF-8 `name` names. Use it for every name from outside: on Windows, a path made
/// straight from a `std::string` may take it for another encoding.
inline std::filesystem::path pathOf(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

}  // namespace tictactoe
