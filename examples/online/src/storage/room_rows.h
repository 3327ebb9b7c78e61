#pragma once

#include <SQLiteCpp/Database.h>

#include "rooms/room_store.h"

namespace tictactoe::online {

/// Turns a record into rows, and back. The statements of a move are prepared only once.
class RoomRows {
 public:
  explicit RoomRows(SQLite::Database& database);

  void writeAll(const RoomRecord& record);

  /// If somebody has deleted the room meanwhile, it writes all of it again.
  void writeChanges(const RoomRecord& record, const RoomRecord& stored);

  /// Throws if the rows are damaged.
  [[nodiscard]] std::optional<RoomRecord> read(const RoomId& id) const;

  [[nodiscard]] std::vector<RoomListing> list(const RoomFilter& filter) const;

 private:
  /// Returns whether the room has a row.
  bool writeRoom(const RoomRecord& record, bool wasPlayed);
  void writePlayers(const RoomRecord& record);
  void writeGame(const RoomRecord& record, std::size_t index);

  SQLite::Database& database_;
  SQLite::Statement updateRoom_;
  SQLite::Statement updatePlayers_;
  SQLite::Statement writeGame_;
};

}  // namespace tictactoe::online
