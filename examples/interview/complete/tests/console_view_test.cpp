#include "console_view.h"

#include <sstream>

#include "mocks.h"

class ConsoleViewTest : public GameWithMocks {
 protected:
  std::ostringstream out;
  ConsoleView view{out};
};

TEST_F(ConsoleViewTest, DrawsTheBoardAndWhoIsToMove) {
  play({kCentre});

  view.onEvent(game);

  EXPECT_EQ(out.str(), " . . .\n . X .\n . . .\nBob to move\n");
}

TEST_F(ConsoleViewTest, StarsTheWinningCellsAndNamesTheWinner) {
  letWin(kCentre);
  EXPECT_CALL(strategy, winningCells).WillOnce(testing::Return(std::set{kCentre}));
  play({kCentre});

  view.onEvent(game);

  EXPECT_EQ(out.str(), " . . .\n .*X .\n . . .\nWinner: Ann\n");
}
