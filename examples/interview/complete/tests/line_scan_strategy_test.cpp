#include "line_scan_strategy.h"

#include <gtest/gtest.h>

#include "place_marks.h"

class LineScanStrategyTest : public testing::Test {
 protected:
  bool hasLineAt(Cell cell, const std::vector<std::string>& rows) {
    return threeInARow.completesLine(placeMarks(threeInARow, rows), cell);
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
