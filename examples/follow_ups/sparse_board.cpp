// "What if the board is huge, or has no edges?"
//
// Store only the marks. Memory is then O(moves), and line-scan still takes O(M) look-ups, because
// it never needed more than the neighbours of the last move. There is no draw: the board never
// fills.

#include <gtest/gtest.h>
#include <tictactoe/core/move.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>

using tictactoe::Mark;
using tictactoe::MoveResult;

namespace {

/// Wider than the coordinates that players give, so that a step past the last one cannot overflow.
struct Place {
  std::int64_t row;
  std::int64_t col;
  friend auto operator<=>(Place, Place) = default;
};

class SparseGame {
 public:
  explicit SparseGame(int winLength) : winLength_(winLength) {}

  MoveResult play(std::int32_t row, std::int32_t col) {
    if (winner_ != Mark::None) return MoveResult::GameOver;
    const Place place{row, col};
    const Mark mark = marks_.size() % 2 == 0 ? Mark::X : Mark::O;
    if (!marks_.emplace(place, mark).second) return MoveResult::Occupied;

    const auto wins = [&](Place step) {
      return 1 + count(place, step, mark) + count(place, {-step.row, -step.col}, mark) >=
             winLength_;
    };
    if (std::ranges::any_of(std::array<Place, 4>{{{0, 1}, {1, 0}, {1, 1}, {1, -1}}}, wins)) {
      winner_ = mark;
    }
    return MoveResult::Accepted;
  }

  [[nodiscard]] Mark winner() const { return winner_; }

 private:
  [[nodiscard]] int count(Place from, Place step, Mark mark) const {
    int steps = 1;
    for (; steps < winLength_; ++steps) {
      const auto found =
          marks_.find({from.row + (steps * step.row), from.col + (steps * step.col)});
      if (found == marks_.end() || found->second != mark) break;
    }
    return steps - 1;
  }

  int winLength_;
  std::map<Place, Mark> marks_;  // A hash table would make a look-up O(1) on average.
  Mark winner_ = Mark::None;
};

Mark winnerAfter(std::initializer_list<std::array<std::int32_t, 2>> moves) {
  SparseGame game(3);
  for (const auto [row, col] : moves) EXPECT_EQ(game.play(row, col), MoveResult::Accepted);
  return game.winner();
}

TEST(SparseGameTest, ALineMayCrossZeroWhileTheOtherSeatPlaysFarAway) {
  EXPECT_EQ(winnerAfter({{-1, 1}, {2'000'000'000, 0}, {1, -1}, {0, -2'000'000'000}, {0, 0}}),
            Mark::X);
}

TEST(SparseGameTest, TheLargestCoordinateDoesNotWrapRoundToTheSmallest) {
  EXPECT_EQ(winnerAfter({{0, INT32_MIN}, {5, 5}, {0, INT32_MAX - 1}, {9, 9}, {0, INT32_MAX}}),
            Mark::None);
}

TEST(SparseGameTest, AnOccupiedCellIsRefused) {
  SparseGame game(3);
  EXPECT_EQ(game.play(7, 7), MoveResult::Accepted);
  EXPECT_EQ(game.play(7, 7), MoveResult::Occupied);
}

}  // namespace
