#include "notation/move_list.h"

#include <algorithm>

#include "notation/notation.h"

namespace tictactoe {

std::string describe(const TurnSpan& turn, const Game& game, const GameLabels& labels) {
  const Notation notation(game.rules(), labels);
  const MoveHistory& history = game.history();
  std::string text;
  for (int ply = turn.begin; ply < turn.end; ++ply) {
    const Move move = history.moves()[ply];
    const std::string name = notation.nameOf(move);
    if (ply > turn.begin) text += ' ';
    if (ply == std::max(turn.begin, history.cursor())) text += '(';
    if (ply == turn.begin && name.find('=') == std::string::npos) {
      text += {symbolOf(move.mark), ' '};
    }
    text += name;
  }
  return turn.end > history.cursor() ? text + ')' : text;
}

}  // namespace tictactoe
