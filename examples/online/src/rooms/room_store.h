#pragma once

#include <optional>

#include "rooms/room_record.h"

namespace tictactoe::online {

/// Which of a player's rooms to list. One in which nothing has happened is never listed.
struct RoomFilter {
  Token player;
  std::optional<Opponent> opponent{};
  std::string before{};  ///< If it is not empty, the `bookmark` of the last room so far.
  int most = 20;
};

struct RoomListing {
  RoomId id;
  std::string playedAt;  ///< As in `2030-01-31T12:00:00Z`.
  std::string bookmark;
};

/// Keeps rooms while they are not in memory. Each function throws if the storage fails, and then
/// has changed nothing. What has been written survives the end of this process.
class RoomStore {
 public:
  virtual ~RoomStore() = default;

  virtual void save(const RoomRecord& record) = 0;

  /// The same for a room that was saved as `stored`, so that only what differs need be written.
  virtual void update(const RoomRecord& record, const RoomRecord& stored) = 0;

  virtual void remove(const RoomId& id) = 0;

  [[nodiscard]] virtual std::optional<RoomRecord> load(const RoomId& id) const = 0;

  /// The one that was played last comes first.
  [[nodiscard]] virtual std::vector<RoomListing> list(const RoomFilter& filter) const = 0;
};

}  // namespace tictactoe::online
