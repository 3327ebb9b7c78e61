#include "tictactoe/core/lines.h"

#include <gmock/gmock.h>

#include "variants/torus.h"

namespace tictactoe {
namespace {

std::vector<int> linesThrough(const Lines& lines, Cell cell) {
  std::vector<int> numbers;
  for (const Lines::Range range : lines.through(cell)) {
    for (int line = range.begin; line < range.end; ++line) numbers.push_back(line);
  }
  return numbers;
}

TEST(LinesTest, WithMEqualToNTheyAreTheRowsColumnsAndTwoDiagonals) {
  const Lines lines(Geometry::grid(3, 3, 3));

  EXPECT_EQ(lines.count(), 3 + 3 + 2);
  EXPECT_THAT(linesThrough(lines, Cell{4}), testing::ElementsAre(1, 4, 6, 7));
  EXPECT_THAT(linesThrough(lines, Cell{1}), testing::ElementsAre(0, 4));
}

TEST(LinesTest, ASixBySevenBoardHas69LinesOfFour) {
  EXPECT_EQ(Lines(Geometry::grid(6, 7, 4)).count(), 69);
}

TEST(LinesTest, OnATorusEveryCellIsInMLinesOnEachAxis) {
  const Lines lines(torus(5, 5, 4));

  for (int index = 0; index < 25; ++index) {
    EXPECT_THAT(linesThrough(lines, Cell{index}), testing::SizeIs(4 * 4));
  }
}

}  // namespace
}  // namespace tictactoe
