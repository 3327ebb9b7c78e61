#include "notation/board_text.h"

#include <gmock/gmock.h>

#include "helpers/games.h"
#include "text/errors.h"

namespace tictactoe {
namespace {

using testing::ElementsAre;

constexpr BoardSize kThreeByThree{3, 3};

TEST(BoardTextTest, AnyLetterCaseAndAnySignForEmptyGiveTheSameBoard) {
  const PreparedGame prepared = gameOf("classic", "0,0 0,1 1,1 2,2");

  EXPECT_EQ(boardOf(rowsIn("xO_/-X /..o", kThreeByThree), prepared.game.rules(), Board(9)),
            prepared.game.board());
}

TEST(BoardTextTest, ALookAlikeIsNoMark) {
  EXPECT_THROW(rowsIn("×../.../...", kThreeByThree), InputError);
}

TEST(BoardTextTest, SpacesAreEmptyCellsIfThatMakesTheBoardSquare) {
  EXPECT_THAT(rowsIn("X O/O X/X O", kThreeByThree), ElementsAre("X O", "O X", "X O"));
}

TEST(BoardTextTest, OtherwiseSpacesSeparateTheCellsOfASquareBoard) {
  EXPECT_THAT(rowsIn("X X ./O O ./. . .", kThreeByThree), ElementsAre("XX.", "OO.", "..."));
  EXPECT_THAT(rowsIn("X X . / O O . / . . .", kThreeByThree), ElementsAre("XX.", "OO.", "..."));
}

TEST(BoardTextTest, OrOfABoardOfTheUsualSize) {
  EXPECT_THAT(rowsIn(". . ./X O .", {2, 3}), ElementsAre("...", "XO."));
}

TEST(BoardTextTest, OtherwiseBothReadingsAreNamed) {
  EXPECT_THAT([] { return rowsIn("X O . ./. X . .", kThreeByThree); },
              testing::ThrowsMessage<InputError>(testing::ContainsRegex("2x7 if .* 2x4 if")));
}

}  // namespace
}  // namespace tictactoe
