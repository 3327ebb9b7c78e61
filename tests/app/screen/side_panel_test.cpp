#include "screen/side_panel.h"

#include <gmock/gmock.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

std::string panelOf(const std::string& moves, int height, std::optional<int> selectedTurn) {
  const Extent room{14, height};
  Canvas canvas(room, /*unicode=*/true);
  const Score score{{Outcome::wonBy(Seat::Second), Outcome::drawn(), Outcome::drawn()}};
  paintSidePanel(canvas, {}, room, gameOf("classic", moves).game, {.playerNames = {"Ann"}}, score,
                 selectedTurn);
  return canvas.text();
}

TEST(SidePanelTest, ShowsTheScoreAndSetsUndoneMovesApart) {
  EXPECT_EQ(panelOf("0,0 1,1 undo", /*height=*/20, std::nullopt),
            "Score\n"
            "X (Ann)     0\n"
            "O           1\n"
            "Drawn       2\n"
            "\n"
            "Moves\n"
            "   0. start\n"
            ">  1. X 0,0\n"
            "   2. (O 1,1)\n");
}

TEST(SidePanelTest, WithoutRoomForBothTheListAppearsWhileItHasTheKeyboard) {
  EXPECT_THAT(panelOf("0,0", /*height=*/6, std::nullopt),
              testing::Not(testing::HasSubstr("Moves")));
  EXPECT_THAT(panelOf("0,0", /*height=*/6, /*selectedTurn=*/0),
              testing::StartsWith("Moves\n>  0."));
}

}  // namespace
}  // namespace tictactoe
