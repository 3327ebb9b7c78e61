#include "rooms/seats.h"

#include <utility>

namespace tictactoe::online {

Answer Seats::takeFreeSeat(const Token& token) {
  if (!draft_.hasFreeSeat() || token == draft_.host.token) return kNoFreeSeat;
  draft_.guest.token = token;
  return kAccepted;
}

Answer Seats::setOthersKey(Role role, SeatKey key) {
  if (role == Role::Watcher) return kWatcher;
  if (!draft_.hasFriend()) return kNoFriend;
  Person& other = draft_.person(otherPlayer(role));
  if (presence_.has(other.token)) return kSeatInUse;
  other.key = std::move(key);
  return kAccepted;
}

Answer Seats::takeWithKey(const Token& token, const SeatKey& key) {
  if (key.text.empty() || draft_.roleOf(token) != Role::Watcher) return kWrongKey;
  for (const Role player : {Role::Host, Role::Guest}) {
    Person& person = draft_.person(player);
    if (person.key != key) continue;
    person.token = token;
    person.key = {};
    return kAccepted;
  }
  return kWrongKey;
}

Answer Seats::rename(Role role, std::string name) {
  if (role == Role::Watcher) return kWatcher;
  draft_.person(role).name = std::move(name);
  return kAccepted;
}

}  // namespace tictactoe::online
