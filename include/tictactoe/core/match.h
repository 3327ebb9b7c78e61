#pragma once

#include <functional>
#include <vector>

#include "tictactoe/core/game.h"
#include "tictactoe/core/player.h"

namespace tictactoe {

/// The turn loop: it asks the player whose turn it is, and passes the move to the game.
///
/// It is apart from `Game` so that an event-driven screen or a server needs no loop at all.
class Match {
 public:
  /// Takes one player for each seat, in order, or throws `std::invalid_argument`. The game and the
  /// players must outlive the match.
  Match(Game& game, std::vector<std::reference_wrapper<Player>> players);

  /// Plays until the game ends or a player offers no move. Call it again to go on.
  Outcome play();

 private:
  Game& game_;
  std::vector<std::reference_wrapper<Player>> players_;
};

}  // namespace tictactoe
