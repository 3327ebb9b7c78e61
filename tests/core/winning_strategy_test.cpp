// One suite that every strategy must pass.

#include <gtest/gtest.h>

#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/sum_array_strategy.h"

namespace tictactoe {

template <typename Strategy>
class WinningStrategyTest : public testing::Test {
 protected:
  /// Sets up the picture, a row at a time.
  void show(int winLength, const std::vector<std::string>& rows) {
    geometry =
        Geometry::grid(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), winLength);
    board = Board(geometry.cellCount());
    strategy.start(geometry);
    for (Cell cell{0}; cell.index < board.cellCount(); ++cell.index) {
      const Mark mark{rows[geometry.coordOf(cell).row][geometry.coordOf(cell).col]};
      board.set(cell, mark);
      if (mark != Mark::None) strategy.onPlaced({cell, mark});
    }
  }

  bool hasLineAt(int row, int col) {
    return strategy.completesLine(board, geometry.cellAt({row, col}));
  }

  Geometry geometry = Geometry::grid(3, 3, 3);
  Board board{0};
  Strategy strategy;
};

using Strategies = testing::Types<LineScanStrategy, SumArrayStrategy>;
TYPED_TEST_SUITE(WinningStrategyTest, Strategies, );

TYPED_TEST(WinningStrategyTest, FindsARowFromEachOfItsCells) {
  this->show(3, {"XXX", "OO.", "..."});
  for (int col = 0; col < 3; ++col) EXPECT_TRUE(this->hasLineAt(0, col));
}

TYPED_TEST(WinningStrategyTest, FindsAColumn) {
  this->show(3, {"X.O", "X.O", "..O"});
  EXPECT_TRUE(this->hasLineAt(1, 2));
}

TYPED_TEST(WinningStrategyTest, FindsShortDiagonalsBothWays) {
  this->show(3, {".X.O.", "..X..", ".O.X.", "....."});
  EXPECT_TRUE(this->hasLineAt(1, 2));
  this->show(3, {"....", "...O", "..O.", ".O.."});
  EXPECT_TRUE(this->hasLineAt(3, 1));
}

TYPED_TEST(WinningStrategyTest, IgnoresALineElsewhere) {
  this->show(3, {"XXX", "...", "X.."});
  EXPECT_FALSE(this->hasLineAt(2, 0));
}

TYPED_TEST(WinningStrategyTest, AGapIsNoLine) {
  this->show(3, {"XX.X"});
  EXPECT_FALSE(this->hasLineAt(0, 3));
}

TYPED_TEST(WinningStrategyTest, AnotherMarkInTheRowDoesNotCancelALine) {
  this->show(3, {"XXXO"});
  EXPECT_TRUE(this->hasLineAt(0, 2));
}

TYPED_TEST(WinningStrategyTest, ALineDoesNotWrapIntoTheNextRow) {
  this->show(3, {"..XX", "X..."});
  EXPECT_FALSE(this->hasLineAt(1, 0));
}

TYPED_TEST(WinningStrategyTest, AnOverLongRunCounts) {
  this->show(3, {"XXXXX"});
  EXPECT_TRUE(this->hasLineAt(0, 2));
}

TYPED_TEST(WinningStrategyTest, NoMixOfFourMarksImitatesALine) {
  const std::string marks = "XOYZ";
  for (int mix = 0; mix < 4 * 4 * 4; ++mix) {
    const std::string row{marks[mix % 4], marks[mix / 4 % 4], marks[mix / 16]};
    this->show(3, {row});
    EXPECT_EQ(this->hasLineAt(0, 0), row == std::string(3, row[0])) << row;
  }
}

TYPED_TEST(WinningStrategyTest, ARemovedMarkNoLongerCounts) {
  this->show(3, {"XXX"});
  this->board.set(Cell{0}, Mark::None);
  this->strategy.onRemoved({Cell{0}, Mark::X});
  EXPECT_FALSE(this->hasLineAt(0, 2));
}

}  // namespace tictactoe
