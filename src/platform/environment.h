#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace tictactoe {

enum class StandardStream : std::uint8_t { Input, Output, Errors };

bool isTerminal(StandardStream stream);

/// Whether a person is at a terminal, for both input and output.
inline bool isInteractive() {
  return isTerminal(StandardStream::Input) && isTerminal(StandardStream::Output);
}

/// Empty if the environment has no such variable.
std::string variable(const char* name);

/// Where this program keeps its state: `$XDG_STATE_HOME/tictactoe`, or else
/// `~/.local/state/tictactoe`. Empty if the environment names neither.
std::filesystem::path stateFolder();

/// Ends this process as `signal` would have, so that a shell sees the signal and stops its loop.
void endBySignal(int signal);

/// Makes a write to a closed pipe or past a size limit an error, and not the end of the process.
void ignoreWriteSignals();

}  // namespace tictactoe
