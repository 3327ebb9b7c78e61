#pragma once

// The library's view of a game, as JSON.

#include <boost/json/value.hpp>
#include <tictactoe/view/game_view.h>

namespace tictactoe::online {

namespace json = boost::json;

[[nodiscard]] json::array viewOfMoves(const Game& game);
[[nodiscard]] json::object viewOfBoard(const Game& game, const GameView& view);

}  // namespace tictactoe::online
