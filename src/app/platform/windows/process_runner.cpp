#include "platform/process_runner.h"

#include "text/errors.h"

namespace tictactoe {

std::unique_ptr<Runner> makeProcessRunner(const std::vector<std::string>& /*command*/,
                                          std::chrono::duration<double> /*timeout*/) {
  throw InputError(
      "on Windows, judge needs WSL to run your program. Run `wsl --install`, and build tictactoe "
      "there");
}

}  // namespace tictactoe
