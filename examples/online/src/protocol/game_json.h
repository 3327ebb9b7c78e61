#pragma once

// The library's view of a game, as JSON.

#include <nlohmann/json.hpp>
#include <tictactoe/view/game_view.h>

namespace tictactoe::online {

[[nodiscard]] nlohmann::json viewOfMoves(const Game& game);
[[nodiscard]] nlohmann::json viewOfBoard(const Game& game, const GameView& view);

}  // namespace tictactoe::online
