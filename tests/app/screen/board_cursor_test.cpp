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
  const PreparedGame prepared = gameOf("numerical", "0,0=3 0,1=2");

  EXPECT_TRUE(cursor.chooseMark(GameView(prepared.game), /*step=*/1));
  EXPECT_EQ(cursor.mark, Mark{'5'});
}

TEST(BoardCursorTest, TakesTheSeatsOnlyMark) {
  BoardCursor cursor{.mark = Mark::X};
  const PreparedGame prepared = gameOf("classic", "0,0");

  EXPECT_FALSE(cursor.chooseMark(GameView(prepared.game), /*step=*/1));
  EXPECT_EQ(cursor.mark, Mark::O);
}

TEST(BoardCursorTest, WhereMarksFallItGivesADrop) {
  const PreparedGame prepared = gameOf("gravity");

  EXPECT_EQ(BoardCursor{}.command(GameView(prepared.game, labelsOf(prepared.setup))).kind,
            Command::Kind::Drop);
}

}  // namespace
}  // namespace tictactoe
