#pragma once

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <string>

namespace tictactoe {

enum class StandardStream : std::uint8_t { Input, Output, Errors };

bool isTerminal(StandardStream stream);

/// Whether a person is at a terminal, for both input and output.
inline bool isInteractive() {
  return isTerminal(StandardStream::Input) && isTerminal(StandardStream::Output);
}

/// Empty if the environment has no such variable.
inline std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// Empty if the environment names none.
std::filesystem::path homeFolder();

/// Where this program keeps its state. Empty if the environment names no place.
std::filesystem::path stateFolder();

/// Ends this process as `signal` would have, so that a shell sees the signal and stops its loop.
void endBySignal(int signal);

/// While it lives, the standard streams carry UTF-8, and a write to a closed pipe or past a size
/// limit is an error and not the end of the process.
class StandardStreamSetup {
 public:
  StandardStreamSetup();
  StandardStreamSetup(const StandardStreamSetup&) = delete;
  StandardStreamSetup& operator=(const StandardStreamSetup&) = delete;
  ~StandardStreamSetup() { restore_(); }

 private:
  std::function<void()> restore_ = [] {};
};

}  // namespace tictactoe
