#include "screen/side_panel.h"

#include <gmock/gmock.h>

#include "helpers/mock_session.h"

namespace tictactoe {
namespace {

std::string panelOf(const std::string& moves, int height, std::optional<int> selectedTurn,
                    const std::string& variant = "classic") {
  const Extent room{14, height};
  Canvas canvas(room, /*unicode=*/true);
  MockSession session;
  session.shown = gameOf(variant, moves);
  session.shown.setup.players[0].name = "Ann";
  paintSidePanel(canvas, {}, room, session.view(), {.wins = {0, 1}, .draws = 2}, selectedTurn, {});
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

TEST(SidePanelTest, ThePointsOfThisGameComeFirstByName) {
  EXPECT_THAT(panelOf("0,0=S 0,1=O 0,2=S", /*height=*/8, std::nullopt, "sos"),
              testing::StartsWith("This game:\nscore\nP1 (Ann)    1\nPlayer 2    0\n"));
}

}  // namespace
}  // namespace tictactoe
