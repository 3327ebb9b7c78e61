#include "tictactoe/core/geometry.h"

#include <gtest/gtest.h>

namespace tictactoe {

TEST(GeometryTest, NumbersCellsByLayerThenRowThenColumn) {
  const Geometry geometry({2, 3, 4}, 2, kFlatAxes);

  EXPECT_EQ(geometry.cellAt({1, 2, 3}), Cell{23});
  EXPECT_EQ(geometry.coordOf(Cell{23}), (Coord{1, 2, 3}));
}

TEST(GeometryTest, PlacesOffTheBoardHaveNoCell) {
  const Geometry geometry = Geometry::grid(2, 3, 2);

  for (const Coord coord : {Coord{-1, 0}, Coord{0, -1}, Coord{2, 0}, Coord{0, 3}, Coord{0, 0, 1}}) {
    EXPECT_EQ(geometry.cellAt(coord), kNoCell);
  }
}

TEST(GeometryTest, ARowDoesNotRunOnIntoTheNext) {
  const Geometry geometry = Geometry::grid(3, 3, 3);

  EXPECT_EQ(geometry.next(Cell{1}, 0), Cell{2});
  EXPECT_EQ(geometry.next(Cell{2}, 0), kNoCell);
  EXPECT_EQ(geometry.previous(Cell{3}, 0), kNoCell);
}

TEST(GeometryTest, RejectsSizesOutOfRange) {
  EXPECT_THROW(Geometry::grid(0, 3, 2), std::invalid_argument);
  EXPECT_THROW(Geometry::grid(3, 1001, 2), std::invalid_argument);
  EXPECT_THROW(Geometry::grid(3, 4, 5), std::invalid_argument);
  EXPECT_THROW(Geometry::grid(3, 4, 1), std::invalid_argument);
}

TEST(GeometryTest, RejectsARingShorterThanALine) {
  const auto cylinder = [](Coord from, Coord step) {
    return Coord{from.row + step.row, (from.col + step.col + 3) % 3};
  };

  EXPECT_TRUE(Geometry({5, 3}, 3, kFlatAxes, cylinder).wraps());
  EXPECT_THROW(Geometry({5, 3}, 4, kFlatAxes, cylinder), std::invalid_argument);
}

TEST(GeometryTest, RejectsTwoCellsThatLeadToTheSameOne) {
  EXPECT_THROW(Geometry({3, 3}, 3, kFlatAxes, [](Coord, Coord) { return Coord{}; }),
               std::invalid_argument);
}

}  // namespace tictactoe
