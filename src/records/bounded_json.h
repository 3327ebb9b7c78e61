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

/// Reads JSON in memory that a hostile file cannot blow up. Throws `InputError` if it is damaged,
/// has a key twice, is longer than `mostBytes` or nests more than 8 deep.
BoundedJson readBoundedJson(std::streambuf& bytes, std::uint64_t mostBytes,
                            const std::string& listKey);

}  // namespace tictactoe
