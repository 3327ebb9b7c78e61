#pragma once

#include <SQLiteCpp/Database.h>
#include <tictactoe/variants/catalogue.h>

namespace tictactoe::online {

/// Gives an empty database its tables, and brings that of an earlier release up to date. A game
/// that was stored without its options gets the defaults of its variant in `catalogue`.
///
/// Throws, and changes nothing, if the database is damaged, is another program's, or has a newer
/// schema.
void prepareSchema(SQLite::Database& database, const Catalogue& catalogue);

}  // namespace tictactoe::online
