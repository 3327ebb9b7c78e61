#include "squares.h"

#include <tictactoe/core/game.h>
#include <tictactoe/testing/rules_suite.h>
#include <tictactoe/variants/variant.h>

using namespace tictactoe;

namespace {

// [suite]
std::shared_ptr<const Rules> squares() {
  return std::make_shared<Squares>(standardRules({.rows = 4, .cols = 4, .winLength = 4}));
}

TICTACTOE_RULES_SUITE(Squares, squares())
// [suite]

Game gameAfter(std::initializer_list<Coord> moves) {
  Game game(squares(), std::make_unique<LineScanStrategy>());
  for (const Coord move : moves) EXPECT_EQ(game.play(move), MoveResult::Accepted);
  return game;
}

TEST(SquaresTest, ASquareWinsAndIsShown) {
  const Game game = gameAfter({{0, 0}, {3, 0}, {0, 1}, {3, 1}, {1, 0}, {3, 3}, {1, 1}});

  EXPECT_EQ(game.outcome(), Outcome::wonBy(Seat::First));
  EXPECT_EQ(game.winningCells(), (std::vector<Cell>{{0}, {1}, {4}, {5}}));
}

TEST(SquaresTest, ASquareDoesNotWrapRoundTheEdge) {
  EXPECT_FALSE(
      gameAfter({{0, 3}, {3, 0}, {1, 0}, {3, 1}, {1, 3}, {3, 3}, {2, 0}}).outcome().isOver());
}

}  // namespace
