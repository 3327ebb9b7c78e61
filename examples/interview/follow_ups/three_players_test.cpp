// "Now make it three players."
//
// This needs no new class, only one more entry in the list of players. Turns go round that list,
// and `SumArrayStrategy` keeps separate sums for each mark.

#include "test_games.h"

class ThreePlayersTest : public testing::Test {
 protected:
  std::shared_ptr<Player> ann = std::make_shared<WinOrBlockBot>("Ann", Mark::X);
  std::shared_ptr<Player> bob = std::make_shared<WinOrBlockBot>("Bob", Mark::O);
  std::shared_ptr<Player> cyd = std::make_shared<WinOrBlockBot>("Cyd", Mark::Y);
  Game game{Board(3, 3), {ann, bob, cyd}, std::make_unique<SumArrayStrategy>()};
};

TEST_F(ThreePlayersTest, TurnsGoRoundTheList) {
  play(game, {{0, 0}, {0, 1}});
  EXPECT_EQ(&game.currentPlayer(), cyd.get());

  play(game, {{0, 2}});
  EXPECT_EQ(&game.currentPlayer(), ann.get());
}

TEST_F(ThreePlayersTest, ARowOfOAndYWinsForNobody) {
  play(game, {{0, 0}, {1, 0}, {1, 1}, {2, 2}, {1, 2}});

  EXPECT_EQ(game.status(), GameStatus::InProgress);
}

TEST_F(ThreePlayersTest, TheThirdPlayerCanWin) {
  play(game, {{0, 0}, {0, 1}, {2, 0}, {0, 2}, {1, 0}, {2, 1}, {1, 1}, {1, 2}, {2, 2}});

  EXPECT_EQ(game.winner(), cyd.get());
}
