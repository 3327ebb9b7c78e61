#include "platform/environment.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <tuple>

namespace tictactoe {

bool isTerminal(StandardStream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::filesystem::path homeFolder() { return variable("HOME"); }

std::filesystem::path stateFolder() {
  const std::filesystem::path state = variable("XDG_STATE_HOME");
  if (state.is_absolute()) return state / "tictactoe";
  return homeFolder().is_absolute() ? homeFolder() / ".local/state/tictactoe" : "";
}

void endBySignal(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

StandardStreamSetup::StandardStreamSetup() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  // The next file opened would take the number of a closed stream, and pass for that stream. A
  // stand-in keeps the number. It is open the wrong way round, so that using it still fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) != -1) continue;
    std::ignore = ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace tictactoe
