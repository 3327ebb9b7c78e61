#include "storage/schema.h"

#include <SQLiteCpp/Transaction.h>

#include <array>
#include <stdexcept>
#include <string>

namespace tictactoe::online {
namespace {

constexpr int kApplicationId = 0x54545431;  // "TTT1"

// [schema]
/// Step N turns schema N - 1 into schema N. A step that was released never changes.
constexpr std::array kSteps{
    R"(CREATE TABLE rooms (
         id TEXT PRIMARY KEY, version INTEGER,
         variant TEXT, rows INTEGER, cols INTEGER, win_length INTEGER,
         opponent TEXT, host_seat INTEGER CHECK (host_seat IN (0, 1)),
         host_token TEXT, host_name TEXT, host_wants_rematch INTEGER,
         guest_token TEXT, guest_name TEXT, guest_wants_rematch INTEGER,
         moves TEXT, cursor INTEGER, saved_at TEXT);
       PRAGMA application_id = 0x54545431)",

    R"(ALTER TABLE rooms ADD host_wins INTEGER DEFAULT 0;
       ALTER TABLE rooms ADD guest_wins INTEGER DEFAULT 0;
       ALTER TABLE rooms ADD resigned_seat INTEGER CHECK (resigned_seat IN (0, 1));
       ALTER TABLE rooms ADD former_guest_token TEXT DEFAULT '';
       ALTER TABLE rooms ADD offer TEXT DEFAULT 'null';
       ALTER TABLE rooms ADD before_invitation TEXT DEFAULT 'null';
       UPDATE rooms
         SET offer = json_object('number', 1, 'kind', 'rematch', 'status', 'open',
                                 'maker', iif(host_wants_rematch, 'host', 'guest'))
         WHERE host_wants_rematch OR guest_wants_rematch;
       ALTER TABLE rooms DROP host_wants_rematch;
       ALTER TABLE rooms DROP guest_wants_rematch;
       CREATE INDEX untouched_rooms ON rooms (saved_at) WHERE version = 0)"};
// [schema]

int numberFrom(SQLite::Database& database, const char* query) {
  return database.execAndGet(query).getInt();
}

/// 0 for an empty database.
int schemaOf(SQLite::Database& database) {
  if (numberFrom(database, "SELECT count(*) FROM sqlite_master") == 0) return 0;
  const int schema = numberFrom(database, "PRAGMA user_version");
  if (numberFrom(database, "PRAGMA application_id") != kApplicationId || schema < 1) {
    throw std::runtime_error("it is another program's database");
  }
  if (schema > std::ssize(kSteps)) throw std::runtime_error("it has the schema of a newer release");
  if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
    throw std::runtime_error("it is damaged");
  }
  return schema;
}

}  // namespace

void prepareSchema(SQLite::Database& database) {
  for (int schema = schemaOf(database); schema < std::ssize(kSteps); ++schema) {
    SQLite::Transaction wholeStep(database);
    database.exec(kSteps[schema]);
    database.exec("PRAGMA user_version = " + std::to_string(schema + 1));
    wholeStep.commit();
  }
}

}  // namespace tictactoe::online
