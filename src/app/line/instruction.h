#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tictactoe {

/// A word that only line mode knows, such as `save`, and the rest of its line.
struct Instruction {
  std::string word;
  std::string argument{};  ///< Without its quotes or a comment.

  friend bool operator==(const Instruction&, const Instruction&) = default;
};

/// Nothing if the line starts with no such word, and so may be a script.
std::optional<Instruction> instructionIn(std::string_view line);

}  // namespace tictactoe
