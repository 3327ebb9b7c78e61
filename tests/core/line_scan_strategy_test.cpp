// What the shared suite in winning_strategy_test.cpp cannot say.

#include "tictactoe/core/line_scan_strategy.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

class LineScanStrategyTest : public testing::Test {
 protected:
  /// Puts X on these cells. The strategy is not told, because it reads the board.
  bool hasLine(const Geometry& geometry, std::initializer_list<Coord> marks, Coord lastMove) {
    Board board(geometry.cellCount());
    for (const Coord coord : marks) board.set(geometry.cellAt(coord), Mark::X);
    strategy.start(geometry);
    return strategy.completesLine(board, geometry.cellAt(lastMove));
  }

  LineScanStrategy strategy;
  Geometry fourInARow = Geometry::grid(5, 5, /*winLength=*/4);
};

TEST_F(LineScanStrategyTest, AddsUpBothDirectionsFromTheLastMove) {
  EXPECT_TRUE(hasLine(fourInARow, {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, /*lastMove=*/{0, 1}));
}

TEST_F(LineScanStrategyTest, OneMarkShortIsNoLine) {
  EXPECT_FALSE(hasLine(fourInARow, {{0, 0}, {0, 1}, {0, 2}}, /*lastMove=*/{0, 1}));
}

TEST_F(LineScanStrategyTest, DoesNotAddUpDifferentAxes) {
  EXPECT_FALSE(hasLine(fourInARow, {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {2, 0}}, /*lastMove=*/{0, 0}));
}

TEST_F(LineScanStrategyTest, FollowsTheGeometryRoundAnEdge) {
  const auto wrapColumns = [](Coord from, Coord step) {
    return Coord{from.row, (from.col + step.col) % 5};
  };
  const std::array alongTheRow{Coord{0, 1}};
  const Geometry ring({1, 5}, /*winLength=*/3, alongTheRow, wrapColumns);

  EXPECT_TRUE(hasLine(ring, {{0, 4}, {0, 0}, {0, 1}}, /*lastMove=*/{0, 0}));
}

}  // namespace
}  // namespace tictactoe
