// "Is this board possible?" On 3x3 it needs no search: count the marks, and look at who has a line.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>

namespace {

bool hasLine(const std::string& board, char mark) {
  constexpr std::array<std::array<int, 3>, 8> kLines{
      {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
  return std::ranges::any_of(kLines, [&](const std::array<int, 3>& line) {
    return std::ranges::all_of(line, [&](int index) { return board[index] == mark; });
  });
}

/// X starts, so it has as many marks as O, or one more. Whoever has a line must have moved last.
///
/// On a larger board one more check is needed: all of the winner's lines must share a cell.
bool isPossible(const std::string& board) {
  const auto lead = std::ranges::count(board, 'X') - std::ranges::count(board, 'O');
  if (lead == 1) return !hasLine(board, 'O');
  return lead == 0 && !hasLine(board, 'X');
}

TEST(PossibleBoardTest, NobodyMovesAfterAWin) {
  EXPECT_TRUE(isPossible("XXXOO...."));
  EXPECT_FALSE(isPossible("XXXOO.O.."));
}

TEST(PossibleBoardTest, Exactly5478FillingsArePossible) {
  int possible = 0;
  for (int filling = 0; filling < 19'683; ++filling) {
    std::string board;
    for (int rest = filling; board.size() < 9; rest /= 3) board += ".XO"[rest % 3];
    if (isPossible(board)) ++possible;
  }

  EXPECT_EQ(possible, 5478);
}

}  // namespace
