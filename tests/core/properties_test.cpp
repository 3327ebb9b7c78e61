#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "helpers/whole_board_scan.h"
#include "tictactoe/core/game.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/standard_rules.h"
#include "tictactoe/core/sum_array_strategy.h"

namespace tictactoe {
namespace {

int anyFrom(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::shared_ptr<const Rules> anyRules() {
  const int rows = anyFrom(2, 6);
  const int cols = anyFrom(2, 6);
  const int winLength = anyFrom(2, std::max(rows, cols));
  return std::make_shared<StandardRules>(Geometry::grid(rows, cols, winLength), anyFrom(2, 4));
}

/// Each number stands for a command. Most are moves, and some of those are refused.
std::vector<int> anyCommands() {
  return *rc::gen::container<std::vector<int>>(
      rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 56)));
}

MoveResult give(Game& game, int command) {
  if (command < 49) return game.play({.row = command / 7, .col = command % 7});
  if (command < 52) return game.undo();
  return command < 54 ? game.redo() : game.jumpTo(game.history().size() / (command - 53));
}

RC_GTEST_PROP(PropertiesTest, BothStrategiesAgreeWithAWholeBoardScan, ()) {
  const auto rules = anyRules();
  Game naive(rules, std::make_unique<WholeBoardScan>());
  Game scanning(rules, std::make_unique<LineScanStrategy>());
  Game summing(rules, std::make_unique<SumArrayStrategy>());
  for (const int command : anyCommands()) {
    const MoveResult expected = give(naive, command);
    for (Game* game : {&scanning, &summing}) {
      const bool agrees = give(*game, command) == expected && game->outcome() == naive.outcome();
      RC_ASSERT(agrees);
    }
  }
}

RC_GTEST_PROP(PropertiesTest, AnyPositionEqualsAFreshReplay, ()) {
  const auto rules = anyRules();
  Game game(rules, std::make_unique<SumArrayStrategy>());
  for (const int command : anyCommands()) {
    std::ignore = give(game, command);

    Game fresh(rules, std::make_unique<SumArrayStrategy>());
    for (const Move move : game.history().moves().first(game.history().cursor())) {
      std::ignore = fresh.play(move);
    }
    const bool equal =
        fresh.position().state() == game.position().state() && fresh.outcome() == game.outcome();
    RC_ASSERT(equal);
    RC_ASSERT(fresh.position().key() == game.position().key());
  }
}

}  // namespace
}  // namespace tictactoe
