#include "tictactoe/core/run.h"

#include <gmock/gmock.h>

#include "variants/torus.h"

namespace tictactoe {
namespace {

Board boardShowing(std::string_view symbols) {
  Board board(static_cast<int>(symbols.size()));
  for (int i = 0; i < board.cellCount(); ++i) board.set(Cell{i}, Mark{symbols[i]});
  return board;
}

TEST(RunTest, ReachesBothWaysAndStopsAtAnotherMark) {
  const auto run = runThrough(Geometry::grid(1, 6, 2), boardShowing("OXXX.X"), Cell{2}, 0);

  EXPECT_EQ(run.first, Cell{1});
  EXPECT_EQ(run.length, 3);
}

TEST(RunTest, EmptyCellsMakeNoRun) {
  EXPECT_EQ(runThrough(Geometry::grid(1, 3, 2), Board(3), Cell{1}, 0).length, 0);
}

TEST(RunTest, AFullRingIsCountedOnce) {
  EXPECT_EQ(runThrough(torus(3, 3, 3), boardShowing("XXX......"), Cell{1}, 0).length, 3);
}

TEST(RunTest, ADoubleWinIsListedWhole) {
  EXPECT_THAT(cellsOfRuns(Geometry::grid(3, 3, 3), boardShowing("XXXXO.X.O"), Cell{0}, 9),
              testing::ElementsAre(Cell{0}, Cell{1}, Cell{2}, Cell{3}, Cell{6}));
}

TEST(RunTest, ARunPastTheLongestIsLeftOut) {
  EXPECT_THAT(cellsOfRuns(Geometry::grid(1, 4, 3), boardShowing("XXXX"), Cell{0}, 3),
              testing::IsEmpty());
}

}  // namespace
}  // namespace tictactoe
