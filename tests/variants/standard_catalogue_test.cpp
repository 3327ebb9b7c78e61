// Whole games, to show that each catalogue entry stacks the right rules.

#include <gmock/gmock.h>

#include "helpers/games.h"

namespace tictactoe {
namespace {

struct Ending {
  const char* name;
  const char* variant;
  const char* moves;
  const char* status;
  Choices choices{};
};

class StandardCatalogueTest : public testing::TestWithParam<Ending> {};

TEST_P(StandardCatalogueTest, TheGameEndsAsItsRulesSay) {
  const Ending& ending = GetParam();

  EXPECT_EQ(statusOf(gameOf(ending.variant, ending.moves, ending.choices)), ending.status);
}

INSTANTIATE_TEST_SUITE_P(
    , StandardCatalogueTest,
    testing::Values(
        Ending{"MisereLine", "misere", kXWins, "Winner: O"},
        Ending{"MisereForThree", "misere", "0,0 2,0 2,2 0,1", "Loser: X", boardOf(3, 3, 2, 3)},
        Ending{"WildLine", "wild", "0,0=X 0,1=X 2,2=O 0,2=X", "Winner: Player 2"},
        Ending{"MisereWildLine", "misere-wild", "0,0=O 0,1=O 0,2=O", "Winner: Player 2"},
        Ending{"OverLongRun", "gomoku-exact", "0,0 4,0 0,1 4,2 0,3 4,4 0,2", "In Progress",
               boardOf(5, 5, 3)},
        Ending{"ChaosMakesTheLine", "order-and-chaos", "5,5=X 0,0=O 0,1=O 0,2=O 0,3=O 0,4=O",
               "Winner: Order"},
        Ending{"VanishedMark", "vanishing", "0,0 1,0 0,1 1,1 2,2 2,0 0,2", "In Progress"}),
    [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace tictactoe
