#include "tictactoe/console/human_player.h"

namespace tictactoe {

std::optional<Move> HumanPlayer::chooseMove(const Position& position) {
  askedAbout_ = &position;
  return prompt_.askForMove(position);
}

void HumanPlayer::onRefused(Move move, MoveResult reason) {
  if (askedAbout_ != nullptr) prompt_.explainRefusal(*askedAbout_, move, reason);
}

}  // namespace tictactoe
