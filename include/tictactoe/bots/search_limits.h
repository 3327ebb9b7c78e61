#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace tictactoe {

using Seconds = std::chrono::duration<double>;

/// The time since some fixed moment. It may be read from several threads.
using Clock = std::function<Seconds()>;

inline Seconds steadyTime() { return std::chrono::steady_clock::now().time_since_epoch(); }

/// What one search may use, and how to follow or stop it.
struct SearchLimits {
  Seconds time{1};
  std::size_t memoryMiB = 256;
  std::stop_token stop{};

  /// Called often, on the caller's thread, with the number of moves looked at so far.
  std::function<void(std::uint64_t moves)> onProgress{};

  Clock clock = steadyTime;

  /// Ends the current search while it returns true. Unlike `stop` it can turn false again, so one
  /// bot can be interrupted many times. It may be called from several threads.
  std::function<bool()> isCancelled{};

  [[nodiscard]] bool shouldStop() const {
    return stop.stop_requested() || (isCancelled && isCancelled());
  }
};

}  // namespace tictactoe
