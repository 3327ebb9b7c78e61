#pragma once

#include <functional>
#include <vector>

#include "rooms/identity.h"

namespace tictactoe::online {

class RoomClient;

/// Who has a room open now. One person may have it open in several tabs, and is here until the last
/// of them goes. It is not stored: after a restart, nobody is here until they join again.
class Presence {
 public:
  void add(RoomClient& client, const Token& token);

  /// Gives the token with which `client` came. It must have been added.
  Token remove(const RoomClient& client);

  [[nodiscard]] bool has(const Token& token) const;

  /// How many clients have a token that passes `test`.
  [[nodiscard]] int count(const std::function<bool(const Token&)>& test) const;

  /// In the order in which they came.
  [[nodiscard]] std::vector<RoomClient*> clients() const;

 private:
  struct Visitor {
    RoomClient* client;
    Token token;
  };

  std::vector<Visitor> visitors_;
};

}  // namespace tictactoe::online
