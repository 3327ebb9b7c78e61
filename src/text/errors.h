#pragma once

#include <stdexcept>

namespace tictactoe {

/// Input that cannot be read or understood. The message is for the user, and names the cause.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A file that could not be written.
struct WriteError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace tictactoe
