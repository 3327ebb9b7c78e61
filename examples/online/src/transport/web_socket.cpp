#include "transport/web_socket.h"

#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>

namespace tictactoe::online {

using namespace std::chrono_literals;

WebSocket::WebSocket(beast::tcp_stream stream, Outbox& outbox, Limits limits, spdlog::logger& log)
    : socket_(std::move(stream)), outbox_(outbox), limits_(limits), log_(log) {
  beast::tcp_stream& tcp = socket_.next_layer();
  tcp.expires_never();
  tcp.socket().set_option(asio::ip::tcp::no_delay(true));
  // Or the system would keep megabytes for a slow client, before our own queue began to fill.
  // With less, a long list would wait for the client's delayed acknowledgement.
  tcp.socket().set_option(asio::socket_base::send_buffer_size(131'072));
  socket_.set_option(beast::websocket::stream_base::timeout{
      .handshake_timeout = 2s, .idle_timeout = limits.silence, .keep_alive_pings = true});
  socket_.read_message_max(limits.messageBytes);
  socket_.auto_fragment(false);
}

asio::awaitable<void> WebSocket::run(const BeastRequest& handshake, std::string token,
                                     const HandlerFactory& makeHandler) {
  co_await socket_.async_accept(handshake, asio::use_awaitable);
  handler_ = makeHandler(*this, token);
  closeUnlessJoinedInTime();
  try {
    co_await readMessages();
  } catch (const std::exception& cause) {
    log_.debug("A connection ended: {}", cause.what());
  }
  std::exchange(handler_, nullptr)->onClose();
}

/// It ends only by throwing.
asio::awaitable<void> WebSocket::readMessages() {
  for (beast::flat_buffer buffer;; buffer.clear()) {
    co_await socket_.async_read(buffer, asio::use_awaitable);
    if (isTooFast()) close("Too many messages in one second.");
    if (closeReason_ == nullptr) handler_->onMessage(beast::buffers_to_string(buffer.data()));
  }
}

void WebSocket::closeUnlessJoinedInTime() {
  joinDeadline_.expires_after(limits_.timeToJoin);
  joinDeadline_.async_wait([weak = weak_from_this()](auto) {
    const auto self = weak.lock();
    if (self && self->handler_ && !self->handler_->hasJoined()) self->close("No join came.");
  });
}

void WebSocket::send(std::string message) {
  if (queuedBytes_ + message.size() > limits_.queuedBytes) close("Too many unread messages.");
  if (closeReason_ != nullptr) return;
  queuedBytes_ += message.size();
  outbox_.hold([self = shared_from_this(), message = std::move(message)]() mutable {
    self->queue_.push_back(std::move(message));
    if (self->queue_.size() == 1) self->writeNext();
  });
}

void WebSocket::end(const char* reason) {
  outbox_.hold([self = shared_from_this(), reason] { self->close(reason); });
}

bool WebSocket::isTooFast() {
  if (const auto now = std::chrono::steady_clock::now(); now >= endOfSecond_) {
    endOfSecond_ = now + 1s;
    messagesThisSecond_ = 0;
  }
  return ++messagesThisSecond_ > limits_.messagesPerSecond;
}

void WebSocket::writeNext() {
  const auto self = shared_from_this();
  if (!queue_.empty()) {
    socket_.async_write(asio::buffer(queue_.front()), [self](beast::error_code error, auto bytes) {
      if (error) return;
      self->queuedBytes_ -= bytes;
      self->queue_.pop_front();
      self->writeNext();
    });
  } else if (closeReason_ != nullptr && queuedBytes_ == 0) {
    socket_.async_close({beast::websocket::close_code::policy_error, closeReason_},
                        [self](auto) {});
  }
}

/// The reason follows the queued messages. A client that does not read them is cut off.
void WebSocket::close(const char* reason) {
  if (closeReason_ != nullptr) return;
  closeReason_ = reason;
  log_.warn("Closing a connection: {}", reason);
  if (queuedBytes_ == 0) writeNext();
  closeDeadline_.expires_after(2s);
  closeDeadline_.async_wait([weak = weak_from_this()](auto) {
    if (const auto self = weak.lock()) self->socket_.next_layer().close();
  });
}

}  // namespace tictactoe::online
