#include "judge/comparison.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class ComparisonTest : public testing::Test {
 protected:
  static constexpr int kSide = 300;

  static std::string emptyBoard() {
    std::string board;
    for (int row = 0; row < kSide; ++row) board += std::string(kSide, '.') + '\n';
    return board;
  }

  static std::string boardWithXAt(int row, int col) {
    std::string board = emptyBoard();
    board[(row * (kSide + 1)) + col] = 'X';
    return board;
  }
};

TEST_F(ComparisonTest, ALargeBoardThatIsRightIsLeftOut) {
  EXPECT_EQ(comparisonOf(emptyBoard() + "Winner: X\n", emptyBoard() + "In Progress\n"),
            "The board is right, and is left out here.\n\n"
            "  Expected      Actual\n"
            "  Winner: X   ! In Progress\n");
}

TEST_F(ComparisonTest, AWrongCellFarToTheRightIsShownWithItsPlace) {
  const std::string text =
      comparisonOf(boardWithXAt(299, 280) + "In Progress\n", emptyBoard() + "In Progress\n");

  EXPECT_THAT(text,
              AllOf(HasSubstr("1 cell, first at 299 280"), HasSubstr("row 296 and column 272"),
                    HasSubstr("........X........... ! ....................\n")));
}

TEST_F(ComparisonTest, ALargeBoardOfAnotherShapeIsCounted) {
  EXPECT_THAT(comparisonOf(emptyBoard() + "Draw\n", "...\nDraw\n"),
              HasSubstr("300 rows of 300 cells, and then the status. It printed 2 lines"));
}

TEST_F(ComparisonTest, NoBoardIsShownBesideNoOutput) {
  EXPECT_EQ(comparisonOf(emptyBoard() + "Draw\n", ""),
            "It printed no board. The right status is: Draw\n");
}

}  // namespace
}  // namespace tictactoe
