#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <spdlog/logger.h>

#include "transport/channel.h"
#include "transport/limits.h"
#include "transport/outbox.h"
#include "transport/site.h"

namespace tictactoe::online {

/// Accepts connections. Each makes one HTTP request, and then ends or becomes a `WebSocket`. A
/// connection is a coroutine, not a thread.
class Server {
 public:
  Server(boost::asio::ip::tcp::acceptor acceptor, Site site, HandlerFactory makeHandler,
         Outbox& outbox, Limits limits, spdlog::logger& log);

  /// Returns at once. The work is done while the acceptor's event loop runs.
  void start();

 private:
  boost::asio::awaitable<void> acceptAll();
  boost::asio::awaitable<void> serve(boost::asio::ip::tcp::socket socket, bool isFull);

  boost::asio::ip::tcp::acceptor acceptor_;
  Site site_;
  HandlerFactory makeHandler_;
  Outbox& outbox_;
  Limits limits_;
  spdlog::logger& log_;
  int connections_ = 0;
};

}  // namespace tictactoe::online
