#pragma once

#include <map>
#include <variant>

#include "rooms/room.h"

namespace tictactoe::online {

/// Makes rooms and finds them. The clients of a room share it, so it leaves memory with the last
/// of them. The next client to ask for it gets it from the store.
///
/// Real games come first: with `maxRooms` in memory, only a new or untouched room is refused.
class Lobby {
 public:
  using RoomOrRefusal = std::variant<std::shared_ptr<Room>, Answer>;

  Lobby(const Catalogue& catalogue, RoomStore& store, BotRunner& bots, int maxRooms = 8'000)
      : catalogue_(catalogue), store_(store), bots_(bots), maxRooms_(maxRooms) {}

  /// A classic game for two people at one device.
  RoomOrRefusal create(const Token& host);

  /// A room that does not admit `visitor` is refused as if there were none. Throws
  /// `std::runtime_error` if the stored room is damaged.
  RoomOrRefusal find(const RoomId& id, const Token& visitor);

  /// Those that somebody has open.
  std::vector<RoomId> openRooms();

 private:
  bool isFull();
  std::shared_ptr<Room> open(RoomRecord record);

  const Catalogue& catalogue_;
  RoomStore& store_;
  BotRunner& bots_;
  int maxRooms_;
  std::map<RoomId, std::weak_ptr<Room>> rooms_;
};

}  // namespace tictactoe::online
