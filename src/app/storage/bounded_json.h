#pragma once

#include <nlohmann/json.hpp>

#include <streambuf>
#include <string>

namespace tictactoe {

/// A JSON object whose one long list of strings is kept apart, where it takes far less memory.
struct BoundedJson {
  nlohmann::json document;  ///< The list is there, without its strings.
  std::string listItems;    ///< Each ends with `\n`.
};

/// Reads UTF-8 JSON. Throws `InputError` if it is damaged, has a key twice, nests more than 8 deep,
/// has too many values outside the list, or goes on for too long without a quote.
BoundedJson readBoundedJson(std::streambuf& source, const std::string& listKey);

}  // namespace tictactoe
