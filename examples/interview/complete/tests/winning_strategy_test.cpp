// One suite that every strategy must pass, so that either can stand in for the other.

#include <gmock/gmock.h>

#include "line_scan_strategy.h"
#include "place_marks.h"
#include "sum_array_strategy.h"

struct LineScanOfThree {
  LineScanStrategy strategy{3};
};

struct SumArray {
  SumArrayStrategy strategy;
};

template <typename Holder>
class WinningStrategyTest : public testing::Test {
 protected:
  bool hasLineAt(Coord coord, const std::vector<std::string>& rows) {
    return strategy.completesLine(placeMarks(strategy, rows), coord);
  }

  Holder holder;
  WinningStrategy& strategy = holder.strategy;
};

using Strategies = testing::Types<LineScanOfThree, SumArray>;
TYPED_TEST_SUITE(WinningStrategyTest, Strategies, );

TYPED_TEST(WinningStrategyTest, FindsARowAColumnAndBothDiagonals) {
  EXPECT_TRUE(this->hasLineAt({1, 1}, {"...", "OOO", "..."}));
  EXPECT_TRUE(this->hasLineAt({0, 2}, {"..X", "..X", "..X"}));
  EXPECT_TRUE(this->hasLineAt({2, 2}, {"O..", ".O.", "..O"}));
  EXPECT_TRUE(this->hasLineAt({2, 0}, {"..X", ".X.", "X.."}));
}

TYPED_TEST(WinningStrategyTest, MixedMarksAreNoLine) {
  EXPECT_FALSE(this->hasLineAt({0, 0}, {"XXO", "...", "..."}));
}

TYPED_TEST(WinningStrategyTest, AThirdMarkIsNotMistakenForAnother) {
  EXPECT_FALSE(this->hasLineAt({1, 2}, {"...", "OYO", "..."}));
  EXPECT_TRUE(this->hasLineAt({1, 2}, {"...", "YYY", "..."}));
}

TYPED_TEST(WinningStrategyTest, ALineElsewhereDoesNotCount) {
  EXPECT_FALSE(this->hasLineAt({0, 1}, {"XX.", ".X.", "..X"}));
}

TYPED_TEST(WinningStrategyTest, TheWinningCellsCoverTwoLinesAtOnce) {
  const Board board = placeMarks(this->strategy, {"XXX", "X..", "X.."});

  EXPECT_THAT(
      this->strategy.winningCells(board, {0, 0}),
      testing::ElementsAre(Coord{0, 0}, Coord{0, 1}, Coord{0, 2}, Coord{1, 0}, Coord{2, 0}));
}
