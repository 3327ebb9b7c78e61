#pragma once

#include <poll.h>

#include <array>
#include <ios>
#include <streambuf>

#include "platform/signal_queue.h"

namespace tictactoe {

/// Standard input. While it lives, Ctrl-C and its like do not end the process at once. Reading
/// throws `Interrupted` instead, so that the program can save first. Make it before starting any
/// thread.
class InterruptibleInput final : public std::streambuf {
 public:
  /// Whether such a signal has arrived. Any thread may ask.
  [[nodiscard]] bool isInterrupted() const {
    pollfd source{signals_.descriptor(), POLLIN, 0};
    return poll(&source, 1, 0) > 0;
  }

 private:
  int_type underflow() override {
    std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN, 0}, {signals_.descriptor(), POLLIN, 0}}};
    while (poll(sources.data(), sources.size(), -1) == -1 && errno == EINTR) {
    }
    if (const std::optional<int> signal = signals_.take()) throw Interrupted(*signal);
    const ssize_t count = ::read(STDIN_FILENO, buffer_.data(), buffer_.size());
    if (count == -1) {
      throw std::ios::failure("read", std::error_code(errno, std::generic_category()));
    }
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_.front());
  }

  SignalQueue signals_{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  std::array<char, 4096> buffer_{};
};

}  // namespace tictactoe
