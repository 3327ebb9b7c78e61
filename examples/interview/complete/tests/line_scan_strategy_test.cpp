#include "line_scan_strategy.h"

#include <gtest/gtest.h>

#include "place_marks.h"

class LineScanStrategyTest : public testing::Test {
 protected:
  bool hasLineAt(Coord coord, const std::vector<std::string>& rows) {
    return threeInARow.completesLine(placeMarks(threeInARow, rows), coord);
  }

  LineScanStrategy threeInARow{3};
};

TEST_F(LineScanStrategyTest, ALineMayBeShorterThanItsRow) {
  EXPECT_TRUE(hasLineAt({0, 1}, {"XXXO"}));
}

TEST_F(LineScanStrategyTest, ALongerRunWinsToo) { EXPECT_TRUE(hasLineAt({0, 2}, {"XXXXX"})); }

TEST_F(LineScanStrategyTest, AGapBreaksALine) { EXPECT_FALSE(hasLineAt({0, 3}, {"XX.X"})); }

TEST_F(LineScanStrategyTest, ALineStopsAtTheEndOfItsRow) {
  EXPECT_FALSE(hasLineAt({1, 0}, {"..XX", "X..."}));
}

TEST_F(LineScanStrategyTest, RefusesAWinLengthThatDoesNotFit) {
  EXPECT_THROW(threeInARow.start(Board(2, 2)), std::invalid_argument);
  EXPECT_THROW(LineScanStrategy(0).start(Board(2, 2)), std::invalid_argument);
}
