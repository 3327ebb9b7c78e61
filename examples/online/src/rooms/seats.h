#pragma once

#include "rooms/presence.h"
#include "rooms/room_record.h"

namespace tictactoe::online {

/// Who holds the seats of an invited room. The guest's seat is free until somebody takes it, and
/// never again. After that, a seat moves to another browser only by its key.
///
/// It edits a draft of the room's record, as `GameControls` does.
class Seats {
 public:
  Seats(RoomRecord& draft, const Presence& presence) : draft_(draft), presence_(presence) {}

  Answer takeFreeSeat(const Token& token);

  /// Gives the seat of the other player, who is away, this key in place of any earlier one.
  Answer setOthersKey(Role role, SeatKey key);

  Answer takeWithKey(const Token& token, const SeatKey& key);
  Answer rename(Role role, std::string name);

 private:
  RoomRecord& draft_;
  const Presence& presence_;
};

}  // namespace tictactoe::online
