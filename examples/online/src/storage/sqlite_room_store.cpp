#include "storage/sqlite_room_store.h"

#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>
#include <boost/json.hpp>
#include <sqlite3.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "storage/schema.h"

namespace tictactoe::online {
namespace {

/// Creates `file` if it is missing. SQLite would open a read-only file without a word, and would
/// not say why it cannot open another. With the real path, a symbolic link leads to the same lock,
/// and a name such as ":memory:" has no special meaning.
std::string realPathOfWritable(const std::filesystem::path& file) {
  if (!std::fstream(file, std::ios::in | std::ios::app)) {
    throw std::system_error(errno, std::generic_category());
  }
  return std::filesystem::canonical(file).string();
}

}  // namespace

SqliteRoomStore::SqliteRoomStore(const std::filesystem::path& file, const Catalogue& catalogue)
    : database_(realPathOfWritable(file), SQLite::OPEN_READWRITE),
      lock_(database_.getFilename() + "-lock", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE) {
  if (lock_.tryExec("BEGIN EXCLUSIVE") != SQLite::OK) {
    throw std::runtime_error("another server is using it");
  }
  prepareSchema(database_, catalogue);
  // A commit is added to the `-wal` file, and does not wait for the disk. At most 1 GiB.
  if (database_.execAndGet("PRAGMA journal_mode = WAL").getString() != "wal") {
    throw std::runtime_error("its file system cannot hold a write-ahead log");
  }
  database_.exec("PRAGMA synchronous = NORMAL");
  database_.exec("PRAGMA max_page_count = 262144");
  database_.exec("SELECT 1 FROM rooms LIMIT 1");  // Reading opens the `-wal` file, for `sync`.
  rows_ = std::make_unique<RoomRows>(database_);
}

void SqliteRoomStore::save(const RoomRecord& record) {
  inOneTransaction([&] { rows_->writeAll(record); });
}

void SqliteRoomStore::update(const RoomRecord& record, const RoomRecord& stored) {
  inOneTransaction([&] { rows_->writeChanges(record, stored); });
}

void SqliteRoomStore::remove(const RoomId& id) {
  inOneTransaction([&] {
    SQLite::Statement deletion(database_, "DELETE FROM rooms WHERE id = ?");
    deletion.bind(1, id.text);
    deletion.exec();
  });
}

std::optional<RoomRecord> SqliteRoomStore::load(const RoomId& id) const { return rows_->read(id); }

std::vector<RoomListing> SqliteRoomStore::list(const RoomFilter& filter) const {
  return rows_->list(filter);
}

/// This is what `synchronous = FULL` would do after each commit.
bool SqliteRoomStore::sync() {
  if (!hasUnsyncedWrites_) return false;
  sqlite3_file* wal = nullptr;
  sqlite3_file_control(database_.getHandle(), "main", SQLITE_FCNTL_JOURNAL_POINTER,
                       static_cast<void*>(&wal));
  const int result = wal->pMethods->xSync(wal, SQLITE_SYNC_FULL | SQLITE_SYNC_DATAONLY);
  if (result != SQLITE_OK) throw SyncFailure(sqlite3_errstr(result));
  hasUnsyncedWrites_ = false;
  return true;
}

/// SQLite empties its `-wal` file only at 4 MiB, so under a smaller limit on a file's size that
/// fills up long before the database does. So after a failure it is emptied, for one more try.
void SqliteRoomStore::inOneTransaction(const std::function<void()>& write) {
  hasUnsyncedWrites_ = true;
  const auto attempt = [&] {
    SQLite::Transaction whole(database_);
    write();
    whole.commit();
  };
  try {
    attempt();
  } catch (const SQLite::Exception&) {
    database_.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    attempt();
  }
}

void SqliteRoomStore::deleteOldRooms(std::optional<std::chrono::days> keepFor,
                                     const std::vector<RoomId>& spared) {
  boost::json::array sparedIds;
  for (const RoomId& id : spared) sparedIds.emplace_back(id.text);
  const auto deleteWhere = [&](const std::string& condition) {
    SQLite::Statement deletion(database_, "DELETE FROM rooms WHERE " + condition +
                                              " AND id NOT IN (SELECT value FROM json_each(?))");
    deletion.bind(1, boost::json::serialize(sparedIds));
    deletion.exec();
  };
  inOneTransaction([&] {
    deleteWhere("version = 0 AND saved_at < datetime('now', '-1 day')");
    if (keepFor) {
      deleteWhere("saved_at < datetime('now', '-" + std::to_string(keepFor->count()) + " days')");
    }
  });
}

}  // namespace tictactoe::online
