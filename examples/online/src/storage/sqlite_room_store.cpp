#include "storage/sqlite_room_store.h"

#include <SQLiteCpp/VariadicBind.h>
#include <nlohmann/json.hpp>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "rooms/names.h"
#include "storage/json_columns.h"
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

SqliteRoomStore::SqliteRoomStore(const std::filesystem::path& file)
    : database_(realPathOfWritable(file), SQLite::OPEN_READWRITE),
      lock_(database_.getFilename() + "-lock", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE) {
  if (lock_.tryExec("BEGIN EXCLUSIVE") != SQLite::OK) {
    throw std::runtime_error("another server is using it");
  }
  prepareSchema(database_);
  // A commit reaches the operating system, but does not wait for the disk. At most 1 GiB.
  database_.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  database_.exec("PRAGMA max_page_count = 262144");
}

void SqliteRoomStore::save(const RoomRecord& record) {
  SQLite::Statement row(database_, R"(
    REPLACE INTO rooms (
      id, version, variant, rows, cols, win_length, opponent, host_seat,
      host_token, host_name, host_wins, guest_token, guest_name, guest_wins, former_guest_token,
      moves, cursor, offer, before_invitation, resigned_seat, saved_at)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, :resigned, datetime()))");
  const GameSetup& setup = record.setup;
  SQLite::bind(row, record.id.text, record.version, setup.variant, setup.settings.rows,
               setup.settings.cols, setup.settings.winLength, nameOf(setup.opponent),
               indexOf(setup.hostSeat), record.host.token.text, record.host.name,
               record.host.earlierWins, record.guest.token.text, record.guest.name,
               record.guest.earlierWins, record.formerGuest.text, encode(record.moves),
               record.cursor, encode(record.offer), encode(record.beforeInvitation));
  if (record.resigned) row.bind(":resigned", indexOf(*record.resigned));  // Or else it is NULL.
  row.exec();
}

std::optional<RoomRecord> SqliteRoomStore::load(const RoomId& id) const {
  SQLite::Statement row(database_, "SELECT * FROM rooms WHERE id = ?");
  row.bind(1, id.text);
  if (!row.executeStep()) return std::nullopt;

  const auto text = [&](const std::string& key) { return row.getColumn(key.c_str()).getString(); };
  const auto number = [&](const std::string& key) { return row.getColumn(key.c_str()).getInt(); };
  const auto person = [&](const std::string& role) {
    return Person{.token = {text(role + "_token")},
                  .name = text(role + "_name"),
                  .earlierWins = number(role + "_wins")};
  };
  RoomRecord record{.id = id,
                    .version = number("version"),
                    .setup = {.variant = text("variant"),
                              .settings = {number("rows"), number("cols"), number("win_length")},
                              .opponent = named<Opponent>(text("opponent"), "opponent"),
                              .hostSeat = seatAt(number("host_seat"))},
                    .host = person("host"),
                    .guest = person("guest"),
                    .moves = decodeMoves(text("moves")),
                    .cursor = number("cursor"),
                    .offer = decodeOffer(text("offer")),
                    .formerGuest = {text("former_guest_token")},
                    .beforeInvitation = decodeBeforeInvitation(text("before_invitation"))};
  if (!row.isColumnNull("resigned_seat")) record.resigned = seatAt(number("resigned_seat"));
  return record;
}

void SqliteRoomStore::deleteUntouched(std::chrono::seconds age, const std::vector<RoomId>& spared) {
  auto sparedIds = nlohmann::json::array();
  for (const RoomId& id : spared) sparedIds.push_back(id.text);

  SQLite::Statement deletion(database_, R"(
    DELETE FROM rooms
    WHERE version = 0 AND saved_at < datetime('now', ?)
      AND id NOT IN (SELECT value FROM json_each(?)))");
  SQLite::bind(deletion, std::to_string(-age.count()) + " seconds", sparedIds.dump());
  deletion.exec();
}

}  // namespace tictactoe::online
