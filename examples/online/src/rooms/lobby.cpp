#include "rooms/lobby.h"

namespace tictactoe::online {

Lobby::RoomOrRefusal Lobby::create(const Token& host) {
  if (isFull()) return kServerFull;
  const RoomRecord record{.id = {randomText(20)}, .host = {.token = host}};
  store_.save(record);
  return open(record);
}

Lobby::RoomOrRefusal Lobby::find(const RoomId& id, const Token& visitor) {
  const auto known = rooms_.find(id);
  if (auto room = known == rooms_.end() ? nullptr : known->second.lock()) {
    if (room->isCancelled() || !room->record().admits(visitor)) return kNoSuchRoom;
    return room;
  }
  try {
    std::optional<RoomRecord> record = store_.load(id);
    if (!record || !record->admits(visitor)) return kNoSuchRoom;
    if (isFull() && record->version == 0) return kServerFull;
    return open(std::move(*record));
  } catch (const std::invalid_argument& fault) {
    // The fault is in the store, and not in the caller's argument.
    throw std::runtime_error(std::string("a stored room is damaged: ") + fault.what());
  }
}

std::vector<RoomId> Lobby::openRooms() {
  std::erase_if(rooms_, [](const auto& entry) { return entry.second.expired(); });
  std::vector<RoomId> ids;
  ids.reserve(rooms_.size());
  for (const auto& [id, room] : rooms_) ids.push_back(id);
  return ids;
}

/// Rooms that have left memory are forgotten only when their entries would fill the lobby.
bool Lobby::isFull() {
  return std::ssize(rooms_) >= maxRooms_ && std::ssize(openRooms()) >= maxRooms_;
}

std::shared_ptr<Room> Lobby::open(RoomRecord record) {
  auto room = std::make_shared<Room>(std::move(record), catalogue_, store_, bots_);
  rooms_[room->record().id] = room;
  return room;
}

}  // namespace tictactoe::online
