#include "console/line/human_player.h"

#include "console/wording.h"
#include "notation/apply_command.h"

namespace tictactoe {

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

}  // namespace tictactoe
