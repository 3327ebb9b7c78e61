#include "storage/room_rows.h"

#include <SQLiteCpp/VariadicBind.h>

#include <chrono>
#include <ctime>

#include "rooms/names.h"
#include "storage/json_columns.h"

namespace tictactoe::online {
namespace {

/// Runs a statement that is kept for next time, and gives the number of rows that it changed.
///
/// One that has failed stays active until it is reset. It would keep its transaction open, and each
/// later write would fail too.
template <typename... Values>
int run(SQLite::Statement& statement, const Values&... values) {
  try {
    SQLite::bind(statement, values...);
    const int changed = statement.exec();
    statement.reset();
    return changed;
  } catch (...) {
    statement.tryReset();
    throw;
  }
}

/// As SQLite writes a time, but to the microsecond, so that rooms sort in the order of their moves.
std::string timeNow() {
  const auto now = std::chrono::system_clock::now();
  const std::time_t seconds = std::chrono::system_clock::to_time_t(now);
  const auto microseconds = (now.time_since_epoch() / std::chrono::microseconds(1)) % 1'000'000;
  std::tm parts{};
  std::array<char, 32> text{};
  std::strftime(text.data(), text.size(), "%F %T.", gmtime_r(&seconds, &parts));
  return text.data() + std::to_string(1'000'000 + microseconds).substr(1);
}

std::string textIn(SQLite::Statement& row, const std::string& column) {
  return row.getColumn(column.c_str()).getString();
}

int numberIn(SQLite::Statement& row, const char* column) { return row.getColumn(column).getInt(); }

GameRecord gameIn(SQLite::Statement& row) {
  GameRecord game{.setup = {.variant = textIn(row, "variant"),
                            .settings = {.rows = numberIn(row, "rows"),
                                         .cols = numberIn(row, "cols"),
                                         .winLength = numberIn(row, "win_length"),
                                         .options = decodeOptions(textIn(row, "options"))},
                            .hostSeat = seatAt(numberIn(row, "host_seat"))},
                  .moves = decodeMoves(textIn(row, "moves")),
                  .cursor = numberIn(row, "cursor"),
                  .leftAt = numberIn(row, "left_at"),
                  .isCarriedOver = numberIn(row, "is_carried_over") != 0};
  if (!row.isColumnNull("resigned_seat")) game.resigned = seatAt(numberIn(row, "resigned_seat"));
  return game;
}

Person personIn(SQLite::Statement& row, const std::string& role) {
  return {.token = {textIn(row, role + "_token")},
          .name = textIn(row, role + "_name"),
          .key = {textIn(row, role + "_key")}};
}

}  // namespace

RoomRows::RoomRows(SQLite::Database& database)
    : database_(database),
      // It names no token, so a move leaves the indexes of the players alone.
      updateRoom_(database, R"(
        UPDATE rooms SET version = ?2, has_had_a_move = ?3, game = ?4, offer = ?5,
                         saved_at = iif(?6, ?7, saved_at)
        WHERE id = ?1)"),
      updatePlayers_(database, R"(
        UPDATE rooms SET opponent = ?2, host_token = ?3, host_name = ?4, host_key = ?5,
                         guest_token = ?6, guest_name = ?7, guest_key = ?8
        WHERE id = ?1)"),
      writeGame_(database, R"(
        REPLACE INTO games (room, number, variant, rows, cols, win_length, options, host_seat,
                            moves, cursor, left_at, is_carried_over, resigned_seat)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, -1)))") {}

void RoomRows::writeAll(const RoomRecord& record) {
  SQLite::Statement newRoom(database_, "REPLACE INTO rooms (id) VALUES (?)");
  run(newRoom, record.id.text);
  writeRoom(record, /*wasPlayed=*/true);
  writePlayers(record);
  for (std::size_t index = 0; index < record.games.size(); ++index) writeGame(record, index);
}

void RoomRows::writeChanges(const RoomRecord& record, const RoomRecord& stored) {
  const bool hasNewPlayer =
      record.host.token != stored.host.token || record.guest.token != stored.guest.token;
  if (!writeRoom(record, /*wasPlayed=*/record.version != stored.version || hasNewPlayer)) {
    writeAll(record);
    return;
  }
  if (record.opponent != stored.opponent || record.host != stored.host ||
      record.guest != stored.guest) {
    writePlayers(record);
  }
  for (std::size_t index = 0; index < record.games.size(); ++index) {
    if (index >= stored.games.size() || record.games[index] != stored.games[index]) {
      writeGame(record, index);
    }
  }
}

std::optional<RoomRecord> RoomRows::read(const RoomId& id) const {
  SQLite::Statement room(database_, "SELECT * FROM rooms WHERE id = ?");
  room.bind(1, id.text);
  if (!room.executeStep()) return std::nullopt;
  RoomRecord record{.id = id,
                    .version = numberIn(room, "version"),
                    .opponent = named<Opponent>(textIn(room, "opponent"), "opponent"),
                    .host = personIn(room, "host"),
                    .guest = personIn(room, "guest"),
                    .hasHadAMove = numberIn(room, "has_had_a_move") != 0,
                    .games = {},
                    .gameNumber = numberIn(room, "game"),
                    .offer = decodeOffer(textIn(room, "offer"))};

  SQLite::Statement game(database_, "SELECT * FROM games WHERE room = ? ORDER BY number");
  game.bind(1, id.text);
  while (game.executeStep()) record.games.push_back(gameIn(game));
  if (!record.hasGame(record.gameNumber)) throw std::runtime_error("a stored room lacks its game");
  return record;
}

std::vector<RoomListing> RoomRows::list(const RoomFilter& filter) const {
  SQLite::Statement row(database_, R"(
    SELECT id, strftime('%Y-%m-%dT%H:%M:%SZ', saved_at) AS played_at, saved_at || ' ' || id AS bookmark
    FROM rooms
    WHERE (host_token = ?1 OR guest_token = ?1) AND version > 0
      AND (?2 = '' OR opponent = ?2) AND (?3 = '' OR bookmark < ?3)
    ORDER BY bookmark DESC LIMIT ?4)");
  SQLite::bind(row, filter.player.text, filter.opponent ? nameOf(*filter.opponent) : "",
               filter.before, filter.most);
  std::vector<RoomListing> listings;
  while (row.executeStep()) {
    listings.push_back({{textIn(row, "id")}, textIn(row, "played_at"), textIn(row, "bookmark")});
  }
  return listings;
}

bool RoomRows::writeRoom(const RoomRecord& record, bool wasPlayed) {
  return run(updateRoom_, record.id.text, record.version, static_cast<int>(record.hasHadAMove),
             record.gameNumber, encode(record.offer), static_cast<int>(wasPlayed), timeNow()) > 0;
}

void RoomRows::writePlayers(const RoomRecord& record) {
  const Person& host = record.host;
  const Person& guest = record.guest;
  run(updatePlayers_, record.id.text, nameOf(record.opponent), host.token.text, host.name,
      host.key.text, guest.token.text, guest.name, guest.key.text);
}

void RoomRows::writeGame(const RoomRecord& record, std::size_t index) {
  const GameRecord& game = record.games[index];
  const Settings& settings = game.setup.settings;
  run(writeGame_, record.id.text, static_cast<int>(index + 1), game.setup.variant, settings.rows,
      settings.cols, settings.winLength, encode(settings.options), indexOf(game.setup.hostSeat),
      encode(game.moves), game.cursor, game.leftAt, static_cast<int>(game.isCarriedOver),
      game.resigned ? indexOf(*game.resigned) : -1);
}

}  // namespace tictactoe::online
