#include "console/cell_picture.h"

#include <gmock/gmock.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;

/// The first three cells of a row.
BoardPicture rowOf(const std::string& variant, const std::string& moves, int row = 0) {
  const PreparedGame prepared = gameOf(variant, moves);
  return pictureOf(GameView(prepared.game, labelsOf(prepared.setup)),
                   prepared.game.rules().geometry(),
                   /*origin=*/0, std::vector<Coord>{{row, 0}, {row, 1}, {row, 2}});
}

struct Row {
  const char* name;
  const char* variant;
  const char* moves;
  const char* texts;
  const char* legend;
};

class CellPictureTest : public testing::TestWithParam<Row> {};

TEST_P(CellPictureTest, TheLegendExplainsExactlyTheSignsInUse) {
  const BoardPicture picture = rowOf(GetParam().variant, GetParam().moves);

  std::string texts;
  for (const CellPicture& cell : picture.cells) texts += (texts.empty() ? "" : " ") + cell.text;
  EXPECT_EQ(texts, GetParam().texts);
  EXPECT_EQ(picture.legend, GetParam().legend);
}

INSTANTIATE_TEST_SUITE_P(
    , CellPictureTest,
    testing::Values(
        Row{"Empty", "classic", "", "· · ·", ""},
        Row{"LastMove", "classic", "0,0 0,1", "X (O) ·", "( ) last move"},
        Row{"Line", "classic", kXWins, "*X* *X* *X*", "* deciding line"},
        Row{"TwoMarksInATurn", "connect6", "0,0 0,1 0,2", "X (O) (O)", "( ) last move"},
        Row{"SomePlayable", "gravity", "0 0 0 0 0", "+ · ·", "+ playable"},
        Row{"Fading", "vanishing", "0,0 1,1 0,1 0,2 2,0 1,0", "~X~ X O", "~ about to vanish"},
        Row{"Captured", "pente", "0,0 0,1 5,5 0,2 0,3", "X - -", "- just removed"},
        Row{"Scored", "sos", "0,0=S 0,1=O 0,2=S", "=S= =O= =S=", "= = scored"},
        Row{"CanSlide", "three-mens-morris", "0,0 1,1 0,2 0,1 2,1 2,2", "+X+ O +X+", "+ playable"},
        Row{"Chosen", "three-mens-morris", "0,0 1,1 0,2 0,1 2,1 2,2 0,0", "<X> O X", "< > chosen"},
        Row{"Closed", "notakto", "0,1,0 0,1,1 0,1,2", "░ ░ ░", "░ closed"}),
    [](const auto& test) { return test.param.name; });

TEST(CellColourTest, AMarkHasItsOwnersColour) {
  const BoardPicture picture = rowOf("numerical", "0,0=1 0,1=2 0,2=3");

  EXPECT_THAT(picture.cells, ElementsAre(testing::Field(&CellPicture::colour, Colour::Cyan),
                                         testing::Field(&CellPicture::colour, Colour::Red),
                                         testing::Field(&CellPicture::colour, Colour::Cyan)));
}

TEST(CellCaptionTest, AWonSubBoardIsCaptionedOnce) {
  const BoardPicture picture = rowOf("ultimate", "1,1 3,3 0,2 0,6 2,0");

  EXPECT_EQ(picture.cells[0].subBoardCaption, "X won");
  EXPECT_EQ(picture.cells[1].subBoardCaption, "");
}

}  // namespace
}  // namespace tictactoe
