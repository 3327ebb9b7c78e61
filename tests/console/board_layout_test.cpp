#include "console/board_layout.h"

#include <gtest/gtest.h>

namespace tictactoe {
namespace {

BoardLayout layoutOf(Shape shape, Coord focus = {}) { return {shape, 0, {{}, {60, 20}}, focus}; }

TEST(BoardLayoutTest, SmallBoardsGetLargeCells) {
  EXPECT_EQ(layoutOf({3, 3}).cellExtent().height, 3);
}

TEST(BoardLayoutTest, EveryBoardUpTo19x19Fits) {
  for (int side = 3; side <= 19; ++side) EXPECT_TRUE(layoutOf({side, side}).showsAll()) << side;
}

TEST(BoardLayoutTest, TheFocusIsAlwaysInViewAndCanBeClicked) {
  for (const auto& [shape, focus] : {std::pair{Shape{1000, 1000}, Coord{999, 500}},
                                     {Shape{8, 8, 8}, Coord{7, 7, 7}},
                                     {Shape{3, 3, 9}, Coord{2, 0, 8}}}) {
    const BoardLayout layout = layoutOf(shape, focus);
    EXPECT_LT(layout.cornerOf(focus).x, 60);
    EXPECT_LT(layout.cornerOf(focus).y, 20);
    EXPECT_EQ(layout.cellAt(layout.cornerOf(focus)), focus);
  }
}

}  // namespace
}  // namespace tictactoe
