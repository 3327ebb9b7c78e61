#pragma once

#include <SQLiteCpp/Database.h>

namespace tictactoe::online {

/// Gives an empty database its tables, and brings that of an earlier release up to date.
///
/// Throws, and changes nothing, if the database is damaged, is another program's, or has a newer
/// schema.
void prepareSchema(SQLite::Database& database);

}  // namespace tictactoe::online
