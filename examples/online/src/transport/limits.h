#pragma once

#include <chrono>
#include <cstddef>

namespace tictactoe::online {

struct Limits {
  int connections = 16'000;
  std::size_t messageBytes = 1'024;
  int messagesPerSecond = 50;
  std::size_t queuedBytes = 262'144;          ///< Waiting for one client to read them.
  std::chrono::milliseconds silence{20'000};  ///< Without a request, or an answer to a ping.
  std::chrono::milliseconds timeToJoin{10'000};
};

}  // namespace tictactoe::online
