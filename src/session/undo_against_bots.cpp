#include "session/undo_against_bots.h"

#include <algorithm>
#include <vector>

#include "view/movers.h"

namespace tictactoe {

Command skippingBots(const Command& command, std::span<const Participant> players,
                     const Game& game) {
  const bool isUndo = command.kind == Command::Kind::Undo;
  const auto people = std::ranges::count_if(players, &Participant::isHuman);
  if ((!isUndo && command.kind != Command::Kind::Redo) || people == 0 ||
      people == std::ssize(players)) {
    return command;
  }

  const std::vector<Seat> movers = moversOf(game);
  const int step = isUndo ? -1 : 1;
  const int nearest = game.history().cursor() + step;
  int ply = nearest;
  while (ply >= 0 && ply < std::ssize(movers) && !players[indexOf(movers[ply])].isHuman()) {
    ply += step;
  }
  // If only bots have moved, this is a jump to -1, which the game refuses.
  return ply == nearest ? command : Command{.kind = Command::Kind::Jump, .ply = ply};
}

}  // namespace tictactoe
