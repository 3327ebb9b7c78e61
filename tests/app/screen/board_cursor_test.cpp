#include "screen/board_cursor.h"

#include <gtest/gtest.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

TEST(BoardCursorTest, StopsAtTheEdges) {
  BoardCursor cursor{{0, 2}};

  cursor.move(key::kUp, {3, 3});
  cursor.move(key::kRight, {3, 3});

  EXPECT_EQ(cursor.coord, (Coord{0, 2}));
}

TEST(BoardCursorTest, RunsOnIntoTheNextLayer) {
  BoardCursor cursor{{1, 2}};

  cursor.move(key::kRight, {.rows = 3, .cols = 3, .layers = 2});

  EXPECT_EQ(cursor.coord, (Coord{.row = 1, .col = 0, .layer = 1}));
}

TEST(BoardCursorTest, SkipsMarksThatCannotBePlaced) {
  BoardCursor cursor{.mark = Mark{'1'}};

  EXPECT_TRUE(cursor.chooseMark(gameOf("numerical", "0,0=3 0,1=2").game, /*step=*/1));
  EXPECT_EQ(cursor.mark, Mark{'5'});
}

TEST(BoardCursorTest, TakesTheSeatsOnlyMark) {
  BoardCursor cursor{.mark = Mark::X};

  EXPECT_FALSE(cursor.chooseMark(gameOf("classic", "0,0").game, /*step=*/1));
  EXPECT_EQ(cursor.mark, Mark::O);
}

TEST(BoardCursorTest, WhereMarksFallItGivesADrop) {
  EXPECT_EQ(BoardCursor{}.command({.movesByColumn = true}).kind, Command::Kind::Drop);
}

}  // namespace
}  // namespace tictactoe
