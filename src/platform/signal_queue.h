#pragma once

#include <sys/signalfd.h>

#include <csignal>
#include <initializer_list>
#include <optional>

#include "platform/file_descriptor.h"

namespace tictactoe {

/// While it lives, the given signals are read like input, so they need no handler and no global.
///
/// A signal that is being ignored, as SIGHUP is under `nohup`, stays ignored.
/// Make it before starting any thread: threads inherit the blocked signals.
class SignalQueue {
 public:
  SignalQueue(std::initializer_list<int> signals) {
    sigset_t set{};
    sigemptyset(&set);
    for (const int signal : signals) {
      struct sigaction action{};
      sigaction(signal, nullptr, &action);
      if (action.sa_handler != SIG_IGN) sigaddset(&set, signal);
    }
    queue_ = FileDescriptor(signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC));
    pthread_sigmask(SIG_BLOCK, &set, &blockedBefore_);
  }

  SignalQueue(const SignalQueue&) = delete;
  SignalQueue& operator=(const SignalQueue&) = delete;
  ~SignalQueue() { pthread_sigmask(SIG_SETMASK, &blockedBefore_, nullptr); }

  /// Readable when a signal is waiting.
  [[nodiscard]] int descriptor() const { return queue_.number(); }

  std::optional<int> take() {
    signalfd_siginfo info{};
    if (::read(queue_.number(), &info, sizeof info) <= 0) return std::nullopt;
    return static_cast<int>(info.ssi_signo);
  }

 private:
  FileDescriptor queue_;
  sigset_t blockedBefore_{};
};

/// Thrown to unwind the program, and so clean up, after a signal that asks it to end.
struct Interrupted : std::exception {
  explicit Interrupted(int number) : signal(number) {}
  int signal;
};

}  // namespace tictactoe
