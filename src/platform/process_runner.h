#pragma once

#include <vector>

#include "platform/runner.h"
#include "platform/signal_queue.h"

namespace tictactoe {

/// Runs a real program, with a time limit and a cap on its output. This is no sandbox.
///
/// While it lives, Ctrl-C and its like make `run` clean up and throw `Interrupted`.
class ProcessRunner final : public Runner {
 public:
  static constexpr std::size_t kMostOutput = std::size_t{4} << 20;

  ProcessRunner(std::vector<std::string> command, std::chrono::duration<double> timeout)
      : command_(std::move(command)), timeout_(timeout) {}

  RunResult run(const std::string& input) override;

 private:
  std::vector<std::string> command_;
  std::chrono::duration<double> timeout_;
  SignalQueue signals_{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
};

}  // namespace tictactoe
