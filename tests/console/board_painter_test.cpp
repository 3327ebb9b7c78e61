#include "console/board_painter.h"

#include <gmock/gmock.h>

namespace tictactoe {
namespace {

using testing::HasSubstr;

class BoardPainterTest : public testing::Test {
 protected:
  std::string paint(std::optional<Coord> cursor = std::nullopt) {
    paintBoard(canvas, layout, cells, cursor);
    return canvas.text();
  }

  [[nodiscard]] Style styleAt(Coord coord) const { return canvas.at(layout.cornerOf(coord)).style; }

  Canvas canvas{{30, 9}, /*unicode=*/true};
  BoardLayout layout{
      {1, 2}, 0, {.corner = {0, 1}, .extent = {30, 8}, .largeCells = false, .centred = false}, {}};
  std::vector<CellPicture> cells{{.coord = {0, 0},
                                  .mark = Mark::X,
                                  .colour = Colour::Cyan,
                                  .highlight = Highlight::Winning,
                                  .symbol = "X",
                                  .text = "*X*"},
                                 {.coord = {0, 1}, .symbol = "·", .text = "·"}};
};

TEST_F(BoardPainterTest, DrawsNumbersLinesAndCells) {
  EXPECT_EQ(paint(),
            "    0   1\n"
            "  ┌───┬───┐\n"
            "0 │*X*│ · │\n"
            "  └───┴───┘\n");
}

TEST_F(BoardPainterTest, AHighlightSetsTheStyle) {
  paint();

  EXPECT_EQ(styleAt({0, 0}), (Style{.colour = Colour::Cyan, .bold = true, .reverse = true}));
  EXPECT_EQ(styleAt({0, 1}), (Style{.dim = true}));
}

TEST_F(BoardPainterTest, InASmallCellTheCursorReplacesTheHighlight) {
  EXPECT_THAT(paint(Coord{0, 0}), HasSubstr("│[X]│"));
}

TEST_F(BoardPainterTest, CaptionsGoAboveTheirCell) {
  cells[0].subBoardCaption = "won";
  cells[0].layerCaption = "Layer 0";

  EXPECT_THAT(paint(),
              testing::AllOf(HasSubstr("┌─ won ─┐"), testing::StartsWith("    Layer 0\n")));
}

TEST_F(BoardPainterTest, ALargeCellGetsALargeMarkAndOnlyOnePairOfBrackets) {
  layout = {{1, 2}, 0, {.corner = {}, .extent = {30, 9}, .centred = false}, {}};
  cells[1] = {.coord = {0, 1},
              .mark = Mark::O,
              .highlight = Highlight::LastMove,
              .symbol = "O",
              .text = "(O)"};

  EXPECT_THAT(paint(Coord{0, 1}), HasSubstr("  │  ╲ ╱  │ ╭───╮ │\n"
                                            "0 │  *X*  │[│ O │]│\n"
                                            "  │  ╱ ╲  │ ╰───╯ │\n"));
}

}  // namespace
}  // namespace tictactoe
