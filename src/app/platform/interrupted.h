#pragma once

#include <exception>

namespace tictactoe {

/// Thrown to unwind the program, and so clean up, after a signal that asks it to end.
struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  int signal;
};

}  // namespace tictactoe
