#include "platform/environment.h"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace tictactoe {

bool isTerminal(StandardStream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::filesystem::path stateFolder() {
  const std::filesystem::path state = variable("XDG_STATE_HOME");
  if (state.is_absolute()) return state / "tictactoe";
  const std::filesystem::path home = variable("HOME");
  return home.is_absolute() ? home / ".local/state/tictactoe" : "";
}

void endBySignal(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void ignoreWriteSignals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace tictactoe
