#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "tictactoe/core/game.h"
#include "tictactoe/core/player.h"

namespace tictactoe {

/// The turn loop: it asks the player whose turn it is, and passes the move to the game.
///
/// A simple program calls `play`. One with an event loop, such as a screen, calls `step` whenever a
/// player may have a move ready.
class Match {
 public:
  /// Takes one player for each seat, in order, or throws `std::invalid_argument`. The game and the
  /// players must outlive the match.
  Match(Game& game, std::vector<std::reference_wrapper<Player>> players);

  /// Asks one player once, and returns the game's answer to their move. Returns nothing if the game
  /// is over or the player has no move for now. It waits only if the player does.
  std::optional<MoveResult> step();

  /// Steps until the game ends or a player offers no move. Call it again to go on.
  Outcome play();

 private:
  Game& game_;
  std::vector<std::reference_wrapper<Player>> players_;
};

}  // namespace tictactoe
