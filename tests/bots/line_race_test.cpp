#include "bots/line_race.h"

#include <gtest/gtest.h>

#include "bots/positions.h"

namespace tictactoe {
namespace {

LineRace raceOf(const Position& position) {
  std::optional<LineRace> race = LineRace::of(position, /*bytes=*/1 << 20);
  if (!race) throw std::logic_error("not a race");
  return *race;
}

int urgencyAt(const Position& position, int row, int col, int plies = 100) {
  return raceOf(position).urgency(moveAt(position, row, col).cell, position.state().toMove, plies);
}

TEST(LineRaceTest, NeedsThePromiseAndTheMemory) {
  EXPECT_FALSE(LineRace::of(positionOf("misere"), 1 << 20).has_value());
  EXPECT_FALSE(LineRace::of(positionOf("gomoku"), 1000).has_value());
}

TEST(LineRaceTest, AWinComesBeforeABlock) {
  const Position position = positionOf("classic", "0,0 1,0 0,1 1,1");

  EXPECT_EQ(urgencyAt(position, 0, 2), LineRace::kCompletes);
  EXPECT_EQ(urgencyAt(position, 1, 2), LineRace::kBlocks);
}

TEST(LineRaceTest, ACellIsIdleIfNoLineThroughItCanBeFilledInTime) {
  const Position position = positionOf("gomoku", kOpenThreeInGomoku);

  EXPECT_EQ(urgencyAt(position, 3, 9, /*plies=*/4), LineRace::kIdle);
  EXPECT_GT(urgencyAt(position, 7, 10, /*plies=*/4), 0);
  EXPECT_GT(urgencyAt(position, 3, 9, /*plies=*/9), 0);
}

TEST(LineRaceTest, AMoveUnderTheOtherSeatsWinningCellRanksLast) {
  const Position position = positionOf("gravity", "0 1 2 0 6 1 6 2");

  EXPECT_LT(urgencyAt(position, 5, 3), urgencyAt(position, 3, 0));
}

TEST(LineRaceTest, RemovingAMarkRestoresTheSoonestWin) {
  const Position position = positionOf("gomoku");
  LineRace race = raceOf(position);

  race.add(Cell{0}, Seat::First);
  EXPECT_EQ(race.soonestWin(position.state(), Seat::First), 7);
  race.remove(Cell{0}, Seat::First);
  EXPECT_EQ(race.soonestWin(position.state(), Seat::First), 9);
}

}  // namespace
}  // namespace tictactoe
