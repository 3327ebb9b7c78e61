#include "storage/schema.h"

#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>

#include <stdexcept>
#include <string>

#include "storage/json_columns.h"
#include "storage/migrations.h"

namespace tictactoe::online {
namespace {

constexpr int kApplicationId = 0x54545431;  // "TTT1"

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
  if (schema > std::ssize(migrations())) {
    throw std::runtime_error("it has the schema of a newer release");
  }
  if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
    throw std::runtime_error("it is damaged");
  }
  return schema;
}

void listDefaultOptions(SQLite::Database& database, const Catalogue& catalogue) {
  database.exec("CREATE TEMP TABLE default_options (variant TEXT PRIMARY KEY, options TEXT)");
  for (const Variant& variant : catalogue.variants()) {
    SQLite::Statement row(database, "INSERT INTO default_options VALUES (?, ?)");
    SQLite::bind(row, variant.name, encode(settingsFor(variant).options));
    row.exec();
  }
}

}  // namespace

void prepareSchema(SQLite::Database& database, const Catalogue& catalogue) {
  const int found = schemaOf(database);
  const std::vector<std::string> steps = migrations();
  if (found == std::ssize(steps)) return;

  SQLite::Transaction allSteps(database);
  listDefaultOptions(database, catalogue);
  for (int schema = found; schema < std::ssize(steps); ++schema) database.exec(steps[schema]);
  database.exec("DROP TABLE default_options; PRAGMA user_version = " +
                std::to_string(steps.size()));
  allSteps.commit();
}

}  // namespace tictactoe::online
