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
};

/// Gets the messages of one client, in order. It is destroyed when the connection ends.
class MessageHandler {
 public:
  virtual ~MessageHandler() = default;
  virtual void onMessage(std::string_view message) = 0;
};

/// Called for each new connection. The channel outlives the handler.
using HandlerFactory = std::function<std::unique_ptr<MessageHandler>(Channel& channel)>;

}  // namespace tictactoe::online
