#include "storage/sqlite_room_store.h"

#include <SQLiteCpp/VariadicBind.h>
#include <nlohmann/json.hpp>

#include <cerrno>
#include <fstream>
#include <system_error>

namespace tictactoe::online {
namespace {

// [schema]
constexpr const char* kCreateSchema = R"(
  BEGIN;
  CREATE TABLE rooms (
    id TEXT PRIMARY KEY, version INTEGER,
    variant TEXT, rows INTEGER, cols INTEGER, win_length INTEGER,
    opponent TEXT, host_seat INTEGER CHECK (host_seat IN (0, 1)),
    host_token TEXT, host_name TEXT, host_wants_rematch INTEGER,
    guest_token TEXT, guest_name TEXT, guest_wants_rematch INTEGER,
    moves TEXT, cursor INTEGER, saved_at TEXT);
  PRAGMA application_id = 0x54545431;
  PRAGMA user_version = 1;
  COMMIT)";
// [schema]
constexpr int kApplicationId = 0x54545431;  // "TTT1"
constexpr int kSchemaVersion = 1;

std::string encode(const std::vector<Move>& moves) {
  auto list = nlohmann::json::array();
  for (const Move move : moves) list.push_back({move.cell.index, std::string{symbolOf(move.mark)}});
  return list.dump();
}

std::vector<Move> decode(const std::string& text) {
  const std::vector<std::pair<int, std::string>> list = nlohmann::json::parse(text);
  std::vector<Move> moves;
  moves.reserve(list.size());
  for (const auto& [cell, mark] : list) moves.push_back({Cell{cell}, Mark{mark[0]}});
  return moves;
}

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

SqliteRoomStore::SqliteRoomStore(const std::filesystem::path& file)
    : database_(realPathOfWritable(file), SQLite::OPEN_READWRITE),
      lock_(database_.getFilename() + "-lock", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE) {
  const auto number = [&](const char* query) { return database_.execAndGet(query).getInt(); };
  if (lock_.tryExec("BEGIN EXCLUSIVE") != SQLite::OK) {
    throw std::runtime_error("another server is using it");
  }
  if (number("SELECT count(*) FROM sqlite_master") == 0) database_.exec(kCreateSchema);
  if (number("PRAGMA application_id") != kApplicationId) {
    throw std::runtime_error("it is another program's database");
  }
  if (number("PRAGMA user_version") != kSchemaVersion) {
    throw std::runtime_error("it has the schema of a newer release");
  }
  if (database_.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
    throw std::runtime_error("it is damaged");
  }
  // A commit reaches the operating system, but does not wait for the disk. At most 1 GiB.
  database_.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  database_.exec("PRAGMA max_page_count = 262144");
}

void SqliteRoomStore::save(const RoomRecord& record) {
  SQLite::Statement row(
      database_,
      "REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, datetime())");
  const auto& [id, version, setup, host, guest, moves, cursor] = record;
  SQLite::bind(row, id.text, version, setup.variant, setup.settings.rows, setup.settings.cols,
               setup.settings.winLength, nameOf(setup.opponent), indexOf(setup.hostSeat),
               host.token.text, host.name, host.wantsRematch, guest.token.text, guest.name,
               guest.wantsRematch, encode(moves), cursor);
  row.exec();
}

std::optional<RoomRecord> SqliteRoomStore::load(const RoomId& id) const {
  SQLite::Statement row(database_, "SELECT * FROM rooms WHERE id = ?");
  row.bind(1, id.text);
  if (!row.executeStep()) return std::nullopt;

  const auto text = [&](const std::string& key) { return row.getColumn(key.c_str()).getString(); };
  const auto number = [&](const std::string& key) { return row.getColumn(key.c_str()).getInt(); };
  const auto person = [&](const std::string& role) {
    return Person{
        {text(role + "_token")}, text(role + "_name"), number(role + "_wants_rematch") != 0};
  };
  return RoomRecord{.id = id,
                    .version = number("version"),
                    .setup = {.variant = text("variant"),
                              .settings = {number("rows"), number("cols"), number("win_length")},
                              .opponent = opponentNamed(text("opponent")),
                              .hostSeat = seatAt(number("host_seat"))},
                    .host = person("host"),
                    .guest = person("guest"),
                    .moves = decode(text("moves")),
                    .cursor = number("cursor")};
}

}  // namespace tictactoe::online
