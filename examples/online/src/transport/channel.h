#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace tictactoe::online {

/// The way out to one client.
class Channel {
 public:
  virtual ~Channel() = default;

  /// Never waits. Messages arrive in order, or the connection ends.
  virtual void send(std::string message) = 0;

  /// Ends the connection, after the messages that have been sent. The client is given the reason.
  virtual void end(const char* reason) = 0;
};

/// Gets the messages of one client, in order.
class MessageHandler {
 public:
  virtual ~MessageHandler() = default;
  virtual void onMessage(std::string_view message) = 0;

  /// The connection has ended, and the handler is about to be destroyed. It must not throw. When
  /// the whole server stops this is not called, as there is nobody left to tell.
  virtual void onClose() = 0;

  /// Whether the client has said what it came for. One that does not is closed.
  [[nodiscard]] virtual bool hasJoined() const = 0;
};

/// Called for each new connection. The channel outlives the handler. `token` is the one in the
/// browser's cookie, or empty.
using HandlerFactory =
    std::function<std::unique_ptr<MessageHandler>(Channel& channel, const std::string& token)>;

}  // namespace tictactoe::online
