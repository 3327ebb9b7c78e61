#pragma once

#include <boost/asio/awaitable.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <spdlog/logger.h>

#include <deque>

#include "transport/channel.h"
#include "transport/limits.h"
#include "transport/outbox.h"

namespace tictactoe::online {

namespace asio = boost::asio;
namespace beast = boost::beast;

using BeastRequest = beast::http::request<beast::http::empty_body>;

/// One client's connection. It passes messages both ways, and closes on a client that breaks a
/// limit.
class WebSocket final : public Channel, public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(beast::tcp_stream stream, Outbox& outbox, Limits limits, spdlog::logger& log);

  /// Completes the handshake, and reads until the connection ends.
  asio::awaitable<void> run(const BeastRequest& handshake, std::string token,
                            const HandlerFactory& makeHandler);

  void send(std::string message) override;
  void end(const char* reason) override;

 private:
  asio::awaitable<void> readMessages();
  void closeUnlessJoinedInTime();
  bool isTooFast();
  void writeNext();
  void close(const char* reason);

  beast::websocket::stream<beast::tcp_stream, /*deflateSupported=*/false> socket_;
  Outbox& outbox_;
  Limits limits_;
  spdlog::logger& log_;
  std::deque<std::string> queue_;  ///< The first one is being written.
  std::size_t queuedBytes_ = 0;    ///< With those that are still in the outbox.
  std::chrono::steady_clock::time_point endOfSecond_;
  int messagesThisSecond_ = 0;
  const char* closeReason_ = nullptr;
  asio::steady_timer joinDeadline_{socket_.get_executor()};
  asio::steady_timer closeDeadline_{socket_.get_executor()};
  std::unique_ptr<MessageHandler> handler_;  ///< Only while the connection is open.
};

}  // namespace tictactoe::online
