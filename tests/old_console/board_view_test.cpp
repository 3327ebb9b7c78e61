#include "old_console/line/board_view.h"

#include "old_console/at_the_table.h"

namespace tictactoe {
namespace {

std::string viewOf(const PreparedGame& record) {
  std::ostringstream out;
  BoardView(record, out).drawIfStale();
  return out.str();
}

TEST(BoardViewTest, ShowsTheRuleTheLabelledWinningCellsAndTheWinner) {
  EXPECT_THAT(
      viewOf(gameOf("classic", kXWins)),
      AllOf(HasSubstr("3x3, 3 in a row"), HasSubstr("0 |*X*|*X*|*X*|"), HasSubstr("Winner: X")));
}

TEST(BoardViewTest, DrawsEachVariantFromItsLook) {
  EXPECT_THAT(viewOf(gameOf("cube")), HasSubstr("Layer 3"));
  EXPECT_THAT(viewOf(gameOf("notakto", "1,0,0 1,0,1 1,0,2")), HasSubstr("1 closed"));
  EXPECT_THAT(viewOf(gameOf("vanishing", "0,0 1,0 0,1 1,1 2,2 2,0")), HasSubstr("0 |~X~|"));
  EXPECT_THAT(viewOf(gameOf("ultimate", "4,4 3,3 1,1 3,4 1,4 3,5")),
              AllOf(HasSubstr("O won"), HasSubstr("| +  +  + |")));
}

TEST(BoardViewTest, AHugeBoardIsShownAroundTheLastMove) {
  EXPECT_THAT(viewOf(gameOf("classic", "150,150", boardOf(300, 300, 5))),
              AllOf(HasSubstr("(X)"), Not(HasSubstr("299"))));
}

}  // namespace
}  // namespace tictactoe
