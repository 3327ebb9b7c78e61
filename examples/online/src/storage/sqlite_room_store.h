#pragma once

#include <SQLiteCpp/Database.h>
#include <tictactoe/variants/catalogue.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>

#include "rooms/room_store.h"
#include "storage/room_rows.h"

namespace tictactoe::online {

/// Nobody knows any more which of the latest writes are on the disk.
struct SyncFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// One row for each room, and one for each of its games. A write reaches the operating system at
/// once, and the disk with the next `sync`.
class SqliteRoomStore final : public RoomStore {
 public:
  /// Creates the file if it is missing. Throws, and leaves it as it is, if it is read-only, is in
  /// use by another server, or is refused by `prepareSchema`.
  SqliteRoomStore(const std::filesystem::path& file, const Catalogue& catalogue);

  void save(const RoomRecord& record) override;
  void update(const RoomRecord& record, const RoomRecord& stored) override;
  void remove(const RoomId& id) override;
  [[nodiscard]] std::optional<RoomRecord> load(const RoomId& id) const override;
  [[nodiscard]] std::vector<RoomListing> list(const RoomFilter& filter) const override;

  /// Waits until all that has been written is on the disk. Returns false if it was there already.
  /// Throws `SyncFailure`.
  bool sync();

  /// Deletes the rooms in which nothing has happened for their first day, and those that have not
  /// been played for `keepFor`, if that is given. Those in `spared` stay.
  void deleteOldRooms(std::optional<std::chrono::days> keepFor, const std::vector<RoomId>& spared);

 private:
  void inOneTransaction(const std::function<void()>& write);

  SQLite::Database database_;
  SQLite::Database lock_;  ///< An empty file that keeps a second server out, but not a backup.
  std::unique_ptr<RoomRows> rows_;  ///< Made once the tables are there.
  bool hasUnsyncedWrites_ = true;   ///< At the start, a server that was killed may have left some.
};

}  // namespace tictactoe::online
