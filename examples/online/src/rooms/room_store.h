#pragma once

#include <optional>

#include "rooms/room_record.h"

namespace tictactoe::online {

/// Keeps rooms while they are not in memory. Both functions throw if the storage fails.
class RoomStore {
 public:
  virtual ~RoomStore() = default;

  /// All or nothing. Once it returns, the record survives the end of this process.
  virtual void save(const RoomRecord& record) = 0;

  [[nodiscard]] virtual std::optional<RoomRecord> load(const RoomId& id) const = 0;
};

}  // namespace tictactoe::online
