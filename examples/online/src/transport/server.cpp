#include "transport/server.h"

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/beast/http.hpp>

#include "transport/token_cookie.h"
#include "transport/web_socket.h"

namespace tictactoe::online {
namespace {

using namespace std::chrono_literals;
namespace http = beast::http;

/// Gives an operation's error as part of its result, where `use_awaitable` alone would throw.
constexpr auto kNoThrow = asio::as_tuple(asio::use_awaitable);

HttpRequest fromBeast(const BeastRequest& request) {
  return {.method = request.method_string(),
          .target = request.target(),
          .host = request[http::field::host],
          .origin = request[http::field::origin],
          .wantsWebSocket = beast::websocket::is_upgrade(request),
          .cookies = request[http::field::cookie],
          .ownToken = request["X-Token"],
          .isSecure = request["X-Forwarded-Proto"] == "https"};
}

http::response<http::string_body> toBeast(const HttpResponse& answer, http::verb method) {
  http::response<http::string_body> response;
  response.result(answer.status);
  response.set(http::field::content_type, answer.type + "; charset=utf-8");
  response.set(http::field::cache_control, answer.cookie.empty() ? "no-cache" : "no-store");
  if (!answer.cookie.empty()) response.set(http::field::set_cookie, answer.cookie);
  response.set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'");
  if (response.result() == http::status::method_not_allowed) {
    response.set(http::field::allow, "GET, HEAD");
  }
  response.keep_alive(false);
  response.content_length(answer.body.size());
  if (method != http::verb::head) response.body() = answer.body;
  return response;
}

}  // namespace

Server::Server(asio::ip::tcp::acceptor acceptor, Site site, HandlerFactory makeHandler,
               Outbox& outbox, Limits limits, spdlog::logger& log)
    : acceptor_(std::move(acceptor)),
      site_(std::move(site)),
      makeHandler_(std::move(makeHandler)),
      outbox_(outbox),
      limits_(limits),
      log_(log) {}

void Server::start() { asio::co_spawn(acceptor_.get_executor(), acceptAll(), asio::detached); }

asio::awaitable<void> Server::acceptAll() {
  for (;;) {
    auto [error, socket] = co_await acceptor_.async_accept(kNoThrow);
    if (error) {
      log_.error("Cannot accept a connection: {}", error.message());
      asio::steady_timer pause(acceptor_.get_executor(), 100ms);
      co_await pause.async_wait(asio::use_awaitable);
      continue;
    }
    // Whatever goes wrong with a connection ends its own coroutine, and no other.
    const bool isFull = ++connections_ > limits_.connections;
    asio::co_spawn(acceptor_.get_executor(), serve(std::move(socket), isFull),
                   [this](const std::exception_ptr&) { --connections_; });
  }
}

asio::awaitable<void> Server::serve(asio::ip::tcp::socket socket, bool isFull) {
  beast::tcp_stream stream(std::move(socket));
  stream.expires_after(isFull ? 1s : limits_.silence);
  beast::flat_buffer buffer;
  BeastRequest request;
  const auto [error, size] = co_await http::async_read(stream, buffer, request, kNoThrow);

  HttpResponse answer{400, "That is not an HTTP request without a body, of at most 8 KiB."};
  if (!error) answer = site_.answer(fromBeast(request));
  if (isFull) answer = {503, "The server has too many connections. Try later."};

  if (answer.status == HttpResponse::kOpenWebSocket) {
    const auto webSocket = std::make_shared<WebSocket>(std::move(stream), outbox_, limits_, log_);
    co_await webSocket->run(request, tokenInCookies(request[http::field::cookie]), makeHandler_);
  } else {
    const auto response = toBeast(answer, request.method());
    co_await http::async_write(stream, response, asio::use_awaitable);
  }
}

}  // namespace tictactoe::online
