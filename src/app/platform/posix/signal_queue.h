#pragma once

#include <atomic>
#include <csignal>
#include <initializer_list>
#include <optional>
#include <thread>

#include "platform/posix/pipe.h"

namespace tictactoe {

/// While it lives, the given signals are read like input, so they need no handler and no global. A
/// thread waits for them, and puts each into a pipe.
///
/// A signal that is being ignored, as SIGHUP is under `nohup`, stays ignored. No two queues may
/// share a signal. Make it before starting any other thread: threads inherit the blocked signals.
class SignalQueue {
 public:
  SignalQueue(std::initializer_list<int> signals);
  SignalQueue(const SignalQueue&) = delete;
  SignalQueue& operator=(const SignalQueue&) = delete;

  /// Signals that were never taken now have their usual effect.
  ~SignalQueue();

  /// Readable when a signal is waiting.
  [[nodiscard]] int descriptor() const { return queue_.reading.number(); }

  [[nodiscard]] std::optional<int> take() const;

 private:
  Pipe queue_;
  sigset_t blockedBefore_{};
  int wakingSignal_ = 0;  ///< One of the signals, to end the thread's wait with.
  std::atomic<bool> stopping_ = false;
  std::thread waiter_;
};

}  // namespace tictactoe
