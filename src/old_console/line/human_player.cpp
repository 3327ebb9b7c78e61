#include "old_console/line/human_player.h"

#include "notation/apply_command.h"
#include "old_console/wording.h"

namespace tictactoe::inline old {

std::optional<Move> HumanPlayer::chooseMove(const Position& position) {
  const Request request = prompt_.peek();
  const auto* const command = std::get_if<Command>(&request);
  if (command == nullptr || !command->isMove()) return std::nullopt;
  prompt_.pop();
  typed_ = *command;
  return moveOf(typed_, position);
}

void HumanPlayer::onRefused(Move /*move*/, MoveResult reason) {
  prompt_.refuse(whyRefused(record_, typed_, reason));
}

}  // namespace tictactoe::inline old
