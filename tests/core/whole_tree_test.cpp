// Every 3x3 game, played through `Game`, against the published counts.

#include <gtest/gtest.h>

#include <map>

#include "tictactoe/core/game.h"
#include "tictactoe/core/line_scan_strategy.h"
#include "tictactoe/core/standard_rules.h"
#include "tictactoe/core/sum_array_strategy.h"

namespace tictactoe {

template <typename Strategy>
class WholeTreeTest : public testing::Test {
 protected:
  void walk() {
    std::string board;
    for (int index = 0; index < 9; ++index) board += symbolOf(game.board().at(Cell{index}));
    positions[board] = game.outcome();
    if (game.outcome().isOver()) games.push_back(game.outcome());
    for (int index = 0; index < 9; ++index) {
      if (game.play({.row = index / 3, .col = index % 3}) != MoveResult::Accepted) continue;
      walk();
      std::ignore = game.undo();
    }
  }

  Game game{std::make_shared<StandardRules>(Geometry::grid(3, 3, 3)), std::make_unique<Strategy>()};
  std::vector<Outcome> games;
  std::map<std::string, Outcome> positions;
};

using Strategies = testing::Types<LineScanStrategy, SumArrayStrategy>;
TYPED_TEST_SUITE(WholeTreeTest, Strategies, );

TYPED_TEST(WholeTreeTest, MatchesThePublishedCounts) {
  this->walk();
  const auto outcomeOf = [](const auto& position) { return position.second; };

  EXPECT_EQ(this->games.size(), 255'168);
  EXPECT_EQ(std::ranges::count(this->games, Outcome::wonBy(Seat::First)), 131'184);
  EXPECT_EQ(std::ranges::count(this->games, Outcome::wonBy(Seat::Second)), 77'904);
  EXPECT_EQ(std::ranges::count(this->games, Outcome::drawn()), 46'080);
  EXPECT_EQ(this->positions.size(), 5'478);
  EXPECT_EQ(std::ranges::count_if(this->positions, &Outcome::isOver, outcomeOf), 958);
  EXPECT_EQ(std::ranges::count(this->positions, Outcome::wonBy(Seat::First), outcomeOf), 626);
}

}  // namespace tictactoe
