#include "platform/system_console.h"

#include "platform/byte_input.h"
#include "platform/interrupted.h"
#include "platform/posix/curses_terminal.h"
#include "platform/posix/readiness.h"
#include "platform/posix/signal_queue.h"

namespace tictactoe {
namespace {

class PosixConsole final : public SystemConsole {
 public:
  std::streambuf& input() override { return input_; }

  std::unique_ptr<Terminal> openFullScreen(std::ostream& /*err*/) override {
    return openCursesTerminal(interruptions_);
  }

  [[nodiscard]] bool isInterrupted() const override {
    return isReadable(interruptions_.descriptor());
  }

 private:
  [[nodiscard]] std::size_t read(std::span<char> buffer) const {
    waitUntilReadable({kStandardInput, interruptions_.descriptor()});
    if (const std::optional<int> signal = interruptions_.take()) throw Interrupted(*signal);
    return readSome(kStandardInput, buffer);
  }

  SignalQueue interruptions_{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  ByteInput input_{[this](std::span<char> buffer) { return read(buffer); }};
};

}  // namespace

std::unique_ptr<SystemConsole> openSystemConsole() { return std::make_unique<PosixConsole>(); }

}  // namespace tictactoe
