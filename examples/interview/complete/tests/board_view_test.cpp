#include "board_view.h"

#include <sstream>

#include "game_with_mocks.h"

class BoardViewTest : public GameWithMocks {
 protected:
  std::ostringstream out;
  BoardView view{out};
};

TEST_F(BoardViewTest, DrawsTheBoardAndWhoIsToMove) {
  play({kCentre});

  view.onEvent(game, GameEvent::Played);

  EXPECT_EQ(out.str(), " . . .\n . X .\n . . .\nBob to move\n");
}

TEST_F(BoardViewTest, StarsTheWinningCellsAndNamesTheWinner) {
  letWin(kCentre);
  EXPECT_CALL(strategy, winningCells).WillOnce(testing::Return(std::set{kCentre}));
  play({kCentre});

  view.onEvent(game, GameEvent::Played);

  EXPECT_EQ(out.str(), " . . .\n .*X .\n . . .\nWinner: Ann\n");
}

TEST_F(BoardViewTest, AnnouncesADraw) {
  fillTheBoard();

  view.draw(game);

  EXPECT_THAT(out.str(), testing::EndsWith("\nDraw\n"));
}
