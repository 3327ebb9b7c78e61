#include "session/undo_against_bots.h"

#include <algorithm>

namespace tictactoe {

Command skippingBots(const Command& command, std::span<const Participant> players,
                     const Game& game) {
  const bool isUndo = command.kind == Command::Kind::Undo;
  const auto people = std::ranges::count_if(players, &Participant::isHuman);
  if ((!isUndo && command.kind != Command::Kind::Redo) || people == 0 ||
      people == std::ssize(players)) {
    return command;
  }

  // If only bots have moved, an undo becomes a jump to -1, which the game refuses.
  const int cursor = game.history().cursor();
  const int nearest = isUndo ? cursor - 1 : cursor + 1;
  int ply = isUndo ? -1 : std::max(nearest, game.history().size());
  for (const TurnSpan& turn : game.turns().all()) {
    if (!players[indexOf(turn.seat)].isHuman()) continue;
    if (isUndo && turn.begin < cursor) ply = turn.begin;
    if (!isUndo && turn.begin > cursor) ply = std::min(ply, turn.begin);
  }
  return ply == nearest ? command : Command{.kind = Command::Kind::Jump, .ply = ply};
}

}  // namespace tictactoe
