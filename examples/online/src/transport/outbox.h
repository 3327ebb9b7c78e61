#pragma once

#include <boost/asio/any_io_executor.hpp>
#include <boost/asio/steady_timer.hpp>

#include <chrono>
#include <functional>
#include <vector>

namespace tictactoe::online {

/// Group commit. Every message waits here until all that was written before it is on the disk, and
/// one sync releases all the messages that have gathered.
class Outbox {
 public:
  /// `sync` says whether it had anything to wait for. That costs processor time, so the next
  /// messages then gather for `rest`. If it throws, they are never sent, and the event loop ends.
  Outbox(const boost::asio::any_io_executor& loop, std::function<bool()> sync,
         std::chrono::microseconds rest)
      : sync_(std::move(sync)), rest_(rest), timer_(loop) {}

  /// Calls `send` after the next sync, in the order of these calls.
  void hold(std::function<void()> send);

 private:
  void release();

  std::function<bool()> sync_;
  std::chrono::microseconds rest_;
  boost::asio::steady_timer timer_;  ///< It runs out when the next sync may begin.
  std::vector<std::function<void()>> held_;
};

}  // namespace tictactoe::online
