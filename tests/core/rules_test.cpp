#include "tictactoe/testing/mocks.h"

namespace tictactoe {

TEST(RulesTest, DefaultLegalMovesAreTheEmptyCellsThatAreAllowed) {
  const testing::NiceMock<MockRules> rules;
  ON_CALL(rules, allows).WillByDefault([](const State&, Move move) { return move.cell.index < 2; });
  State state{Board(9)};
  state.board.set(Cell{0}, Mark::O);

  std::vector<Move> moves;
  rules.legalMoves(state, moves);

  EXPECT_THAT(moves, testing::ElementsAre(Move{Cell{1}, Mark::X}));
}

TEST(RulesTest, DefaultWinningCellsIncludeAnOverLongRun) {
  const StandardRules rules(Geometry::grid(1, 4, 3));
  State state{Board(4)};
  for (int index = 0; index < 4; ++index) state.board.set(Cell{index}, Mark::X);

  EXPECT_THAT(rules.winningCells(state, Cell{1}), testing::SizeIs(4));
}

TEST(RulesTest, PromisesNothingByDefault) {
  const testing::NiceMock<MockRules> rules;

  EXPECT_FALSE(rules.searchHints().lineRace);
  EXPECT_FALSE(rules.searchHints().symmetriesOnly().mirrorRows);
}

}  // namespace tictactoe
