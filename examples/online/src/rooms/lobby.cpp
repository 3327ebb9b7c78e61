#include "rooms/lobby.h"

#include <random>

namespace tictactoe::online {
namespace {

/// 100 bits from the system's secure source, so that nobody can guess a link.
RoomId randomRoomId() {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz234567";
  std::random_device random;
  RoomId id{std::string(20, ' ')};
  for (char& letter : id.text) letter = kLetters[random() % kLetters.size()];
  return id;
}

}  // namespace

Lobby::RoomOrRefusal Lobby::create(const Token& host) {
  if (!makeSpace()) return kServerFull;
  const RoomRecord record{.id = randomRoomId(), .host = {.token = host}};
  store_.save(record);
  return open(record);
}

Lobby::RoomOrRefusal Lobby::find(const RoomId& id) {
  if (const auto known = rooms_.find(id); known != rooms_.end() && !known->second.expired()) {
    return known->second.lock();
  }
  if (!makeSpace()) return kServerFull;
  try {
    const std::optional<RoomRecord> record = store_.load(id);
    if (!record) return kNoSuchRoom;
    return open(*record);
  } catch (const std::invalid_argument& fault) {
    // The fault is in the store, and not in the caller's argument.
    throw std::runtime_error(std::string("a stored room is damaged: ") + fault.what());
  }
}

RoomId Lobby::storeCopyOf(RoomRecord record) {
  record.id = randomRoomId();
  store_.save(record);
  return record.id;
}

bool Lobby::makeSpace() {
  std::erase_if(rooms_, [](const auto& entry) { return entry.second.expired(); });
  return std::ssize(rooms_) < maxRooms_;
}

std::shared_ptr<Room> Lobby::open(const RoomRecord& record) {
  auto room = std::make_shared<Room>(record, catalogue_, store_, bots_);
  rooms_[record.id] = room;
  return room;
}

}  // namespace tictactoe::online
