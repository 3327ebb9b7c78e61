#pragma once

#include <string>

#include "text/errors.h"

namespace tictactoe {

/// Text that is no command. `what()` adds the line number to `problem()`.
class SyntaxError : public InputError {
 public:
  SyntaxError(int line, const std::string& problem)
      : InputError("line " + std::to_string(line) + ": " + problem + " (# starts a comment)"),
        problem_(problem) {}

  [[nodiscard]] const char* problem() const { return problem_.what(); }

 private:
  std::runtime_error problem_;  // Unlike a string, it is copied without throwing.
};

}  // namespace tictactoe
