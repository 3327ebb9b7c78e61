#pragma once

#include <spdlog/logger.h>

#include <mutex>
#include <string>

#include "cli/options.h"

namespace tictactoe {

/// The program's logger. It is off unless the options ask for it, and any thread may use it.
class Log {
 public:
  /// Throws `WriteError` if the file cannot be opened.
  explicit Log(const LogOptions& options);

  [[nodiscard]] spdlog::logger& logger() { return logger_; }

  /// Throws `WriteError` if a line could not be written. Call it once the threads have ended.
  void requireAllWritten() const;

 private:
  spdlog::logger logger_{"tictactoe"};
  std::once_flag failed_;
  std::string failure_;
};

bool logsToTerminal(const LogOptions& options);

}  // namespace tictactoe
