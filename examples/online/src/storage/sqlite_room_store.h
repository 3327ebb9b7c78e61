#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>

#include "rooms/room_store.h"

namespace tictactoe::online {

/// One row for each room.
class SqliteRoomStore final : public RoomStore {
 public:
  /// Creates the file if it is missing. Throws, and leaves it as it is, if it is read-only, is in
  /// use by another server, or is refused by `prepareSchema`.
  explicit SqliteRoomStore(const std::filesystem::path& file);

  void save(const RoomRecord& record) override;
  [[nodiscard]] std::optional<RoomRecord> load(const RoomId& id) const override;
  void deleteUntouched(std::chrono::seconds age, const std::vector<RoomId>& spared) override;

 private:
  SQLite::Database database_;
  SQLite::Database lock_;  ///< An empty file that keeps a second server out, but not a backup.
};

}  // namespace tictactoe::online
