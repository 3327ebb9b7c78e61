#pragma once

// What only the rules can say about a stored game. Each function throws if the record is not a game
// of a variant in the catalogue.

#include <tictactoe/core/game.h>
#include <tictactoe/variants/catalogue.h>

#include <memory>

#include "rooms/room_record.h"

namespace tictactoe::online {

struct GameSummary {
  Outcome result;  ///< At the end of its moves, wherever its cursor is.
  int turns = 0;
};

struct Replay {
  std::unique_ptr<Game> game;  ///< At the record's cursor.
  GameSummary summary;
};

[[nodiscard]] Replay replayOf(const GameRecord& record, const Catalogue& catalogue);

/// One for each game of the room.
[[nodiscard]] std::vector<GameSummary> summariesOf(const RoomRecord& room,
                                                   const Catalogue& catalogue);

/// The game's outcome, unless somebody has resigned. `Game` knows nothing of resigning.
[[nodiscard]] Outcome outcomeOf(const GameRecord& record, const Game& game);

/// The ply at which `player` began their last turn on the board, if they have had one.
[[nodiscard]] std::optional<int> startOfLastTurn(Role player, const RoomRecord& room,
                                                 const Game& game);

}  // namespace tictactoe::online
