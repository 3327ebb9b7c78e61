// Step 2 with its usual extension, a third player.

#include <gtest/gtest.h>

#include <tuple>

#include "interview/02_machine_coding/game.h"
#include "interview/02_machine_coding/line_scan_strategy.h"
#include "interview/02_machine_coding/sum_array_strategy.h"

class ThirdPlayerTest : public testing::Test {
 protected:
  static void play(Game& game, const std::vector<Coord>& coords) {
    for (const Coord coord : coords) ASSERT_EQ(game.play(coord), MoveResult::Accepted);
  }

  std::vector<Player> players{{"Ann", Mark::X}, {"Bob", Mark::O}, {"Cyd", Mark{'Y'}}};
};

TEST_F(ThirdPlayerTest, TheSumsRefuseTheThirdMarkAndNothingChanges) {
  Game game(Board(3, 3), players, std::make_unique<SumArrayStrategy>());
  play(game, {{0, 0}, {1, 0}});

  EXPECT_THROW(std::ignore = game.play({1, 1}), std::invalid_argument);

  EXPECT_EQ(game.board().markCount(), 2);
}

TEST_F(ThirdPlayerTest, UnderTheLineScanARowOfTwoMarksWinsForNobody) {
  Game game(Board(3, 3), players, std::make_unique<LineScanStrategy>(3));

  play(game, {{0, 0}, {1, 0}, {1, 1}, {2, 2}, {1, 2}});

  EXPECT_EQ(game.status(), GameStatus::InProgress);
}

TEST_F(ThirdPlayerTest, UnderTheLineScanTheThirdPlayerCanWin) {
  Game game(Board(3, 3), players, std::make_unique<LineScanStrategy>(3));

  play(game, {{0, 0}, {0, 1}, {2, 0}, {0, 2}, {1, 0}, {2, 1}, {1, 1}, {1, 2}, {2, 2}});

  ASSERT_EQ(game.status(), GameStatus::Won);
  EXPECT_EQ(game.winner()->name(), "Cyd");
}

TEST_F(ThirdPlayerTest, TheThirdPlayerNeedsAMarkOfTheirOwn) {
  players.back() = Player("Cyd", Mark::X);

  EXPECT_THROW(Game(Board(3, 3), players, std::make_unique<LineScanStrategy>(3)),
               std::invalid_argument);
}
