#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <ostream>

namespace tictactoe {

using Json = nlohmann::ordered_json;

template <typename Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// Where a command's answer and its notices go, and in which form.
struct Output {
  std::ostream& out;
  std::ostream& err;
  bool asJson = false;

  /// One line of ASCII, so that no text in it can reach a terminal as a control character.
  void print(const Json& json) const {
    out << json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) << '\n';
  }
};

}  // namespace tictactoe
