#include "rooms/presence.h"

#include <algorithm>

namespace tictactoe::online {

void Presence::add(RoomClient& client, const Token& token) {
  visitors_.push_back({.client = &client, .token = token});
}

Token Presence::remove(const RoomClient& client) {
  const auto visitor = std::ranges::find(visitors_, &client, &Visitor::client);
  Token token = visitor->token;
  visitors_.erase(visitor);
  return token;
}

bool Presence::has(const Token& token) const {
  return std::ranges::find(visitors_, token, &Visitor::token) != visitors_.end();
}

int Presence::count(const std::function<bool(const Token&)>& test) const {
  return static_cast<int>(std::ranges::count_if(visitors_, test, &Visitor::token));
}

std::vector<RoomClient*> Presence::clients() const {
  std::vector<RoomClient*> clients;
  clients.reserve(visitors_.size());
  for (const Visitor& visitor : visitors_) clients.push_back(visitor.client);
  return clients;
}

}  // namespace tictactoe::online
