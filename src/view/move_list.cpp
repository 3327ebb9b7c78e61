#include "view/move_list.h"

#include <algorithm>
#include <memory>

#include "notation/notation.h"
#include "tictactoe/core/line_scan_strategy.h"

namespace tictactoe {

std::vector<TurnSpan> turnsOf(const Game& game) {
  // The game outlives this replay, so the pointer borrows its rules and owns nothing.
  const std::shared_ptr<const Rules> rules(std::shared_ptr<void>(), &game.rules());
  Position replay(rules, std::make_unique<LineScanStrategy>());
  std::vector<TurnSpan> turns;
  for (const Move move : game.history().moves()) {
    const State& state = replay.state();
    if (turns.empty() || turns.back().seat != state.toMove) {
      turns.push_back({state.toMove, state.ply});
    }
    replay.make(move);
    turns.back().end = state.ply;
  }
  return turns;
}

int turnsBegun(const std::vector<TurnSpan>& turns, int ply) {
  return static_cast<int>(std::ranges::lower_bound(turns, ply, {}, &TurnSpan::begin) -
                          turns.begin());
}

std::string describe(const TurnSpan& turn, const Game& game, const GameLabels& labels) {
  const Notation notation(game.rules(), labels.look, labels.origin);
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
