#pragma once

#include <memory>
#include <ostream>
#include <streambuf>

#include "platform/terminal.h"

namespace tictactoe {

/// Where a person types. While it lives, Ctrl-C and its like do not end the process at once.
/// Waiting for input throws `Interrupted` instead, so that the program can save first.
class SystemConsole {
 public:
  virtual ~SystemConsole() = default;

  /// Standard input, for line mode.
  virtual std::streambuf& input() = 0;

  /// Takes over the terminal. Null if there is none that can show a full screen; if it is the
  /// system that cannot, `err` is told so. The result must not outlive this object.
  virtual std::unique_ptr<Terminal> openFullScreen(std::ostream& err) = 0;

  /// Whether Ctrl-C or its like has arrived. Any thread may ask.
  [[nodiscard]] virtual bool isInterrupted() const = 0;
};

/// Call this, and `openFullScreen`, before starting any thread.
std::unique_ptr<SystemConsole> openSystemConsole();

}  // namespace tictactoe
