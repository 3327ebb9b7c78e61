#include "judge/staged_games.h"

#include <gmock/gmock.h>

#include <set>

namespace tictactoe {
namespace {

TEST(StagedGamesTest, TheOtherSeatAvoidsTheWantedCellsAndALineOfItsOwn) {
  const std::vector<Coord> middleRow = cellsFrom({1, 0}, {0, 1}, 3);

  EXPECT_EQ(inputOf({.name = "", .commands = gameMarking({3, 3, 3}, Seat::Second, middleRow)}),
            "3 3 3 2\n0 0\n1 0\n0 1\n1 1\n2 0\n1 2\n");
}

TEST(StagedGamesTest, NearMissesGiveEachSeatEveryThreeCellsThatAreNoLine) {
  constexpr int kWaysToPickThreeCells = 84;
  constexpr int kWinningLines = 8;
  std::array<std::set<std::set<int>>, 2> triplesOfSeat;
  for (const std::vector<Command>& moves : nearMissGames()) {
    const auto cell = [&](std::size_t ply) {
      return (3 * moves[ply].coord.row) + moves[ply].coord.col;
    };
    for (std::size_t a = 0; a < moves.size(); ++a) {
      for (std::size_t b = a + 2; b < moves.size(); b += 2) {
        for (std::size_t c = b + 2; c < moves.size(); c += 2) {
          triplesOfSeat[a % 2].insert({cell(a), cell(b), cell(c)});
        }
      }
    }
  }

  EXPECT_THAT(triplesOfSeat, testing::Each(testing::SizeIs(kWaysToPickThreeCells - kWinningLines)));
}

}  // namespace
}  // namespace tictactoe
