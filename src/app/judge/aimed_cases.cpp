#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <span>

#include "judge/cases.h"
#include "notation/script.h"

namespace tictactoe {
namespace {

struct Table {
  int rows;
  int cols;
  int winLength;
  int seats = 2;
};

struct Aim {
  const char* name;
  Table table;
  const char* script;
  const char* lineAdvice = "";
};

constexpr Table kSmall{3, 3, 3};
constexpr Table kFourOfFour{4, 4, 4};
constexpr Table kThreeOfFour{4, 4, 3};

constexpr const char* kShortDiagonal =
    "With M < N, a winning diagonal need not pass through a corner.";
constexpr const char* kWholeRowSum =
    "A sum or count over a whole row is right only when M = N. The M marks must be next to each "
    "other.";
constexpr const char* kFromHeader = "Take the win length from the header. It is not always 3.";
constexpr const char* kShorterSide =
    "M comes from the header, and may be more than the shorter side.";

constexpr auto kBasicAims = std::to_array<Aim>({
    {"no commands", kSmall, ""},
    {"row then column", kSmall, "0,2"},
    {"turns", kSmall, "0,0 1,1 2,2"},
    {"the end of a row", kSmall, "0,1 2,0 0,2 2,2 1,0", kNoWrap},
    {"a win on the last cell", kSmall, "0,0 0,1 0,2 1,0 1,1 1,2 2,1 2,0 2,2"},
    {"play after X wins", kSmall, "0,0 1,0 0,1 1,1 0,2 1,2"},
    {"play after O wins", kSmall, "0,0 1,0 0,1 1,1 2,2 1,2 0,2"},
    {"a cell with the other mark", kSmall, "0,0 0,0 1,1"},
    {"a cell with the same mark", kSmall, "0,0 1,1 0,0 1,1 2,2"},
    {"past the edges", kSmall, "0,3 1,1 3,0 2,2"},
    {"negative numbers", kSmall, "-1,0 1,1 0,-1 2,2"},
    {"refused moves near a draw", kSmall, "0,0 0,0 3,3 0,1 0,2 1,1 1,0 1,2 2,1 2,0"},
    {"a refused move beside a line", kSmall, "0,0 0,2 0,1 1,1 0,2 0,1"},
    {"reset and the turn", kSmall, "0,0 reset 1,1"},
    {"reset after a win", kSmall, "0,0 1,0 0,1 1,1 0,2 reset 2,2"},
    {"reset after a draw", kSmall, "0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2 reset 1,1"},
    {"a draw after a reset", kSmall,
     "0,0 0,2 2,0 1,0 1,1 reset 0,0 0,1 0,2 1,1 1,0 1,2 2,1 2,0 2,2"},
    {"reset and a row", kSmall, "0,0 1,0 0,1 reset 0,2"},
    {"reset and a column", kSmall, "0,0 0,1 1,0 reset 2,0"},
    {"reset and a diagonal", kSmall, "0,0 0,1 1,1 reset 2,2"},
    {"reset and the other diagonal", kSmall, "0,2 0,1 1,1 reset 2,0"},
});

constexpr auto kSquareAims = std::to_array<Aim>({
    {"the far corner", kFourOfFour, "3,3"},
    {"the smallest board", {2, 2, 2}, "0,0 1,0 0,1", kFromHeader},
    {"three of four", kFourOfFour, "0,0 1,0 0,1 2,2 0,2", kFromHeader},
    {"past the edges of 4x4", kFourOfFour, "0,4 3,3 4,0 0,3"},
    {"reset keeps the size", kFourOfFour, "3,3 reset 3,0 0,0 3,1 0,1 3,2 0,2 3,3"},
    {"a draw on 4x4", kFourOfFour,
     "0,0 0,2 0,1 0,3 1,2 1,0 1,3 1,1 2,0 2,2 2,1 2,3 3,2 3,0 3,3 3,1"},
    {"O wins on the last cell", kFourOfFour,
     "0,0 0,2 0,1 1,0 0,3 1,1 1,2 2,2 1,3 3,0 2,0 3,1 2,1 3,2 2,3 3,3"},
});

constexpr auto kBoardAims = std::to_array<Aim>({
    {"a wide board", {3, 5, 3}, "0,4 2,0 1,4 3,0 0,5 2,1 2,4"},
    {"a tall board", {5, 3, 3}, "4,0 0,0 4,1 0,3 5,0 0,1 4,2"},
    {"as long as the shorter side", {2, 4, 3}, "0,0 1,0 0,1", kShorterSide},
    {"longer than the shorter side", {4, 2, 3}, "1,0 0,1 2,0 1,1 3,0", kShorterSide},
    {"a full wide board", {2, 3, 3}, "0,0 0,1 0,2 1,0 1,1 1,2"},
    {"a full tall board", {3, 2, 3}, "0,0 1,0 2,0 0,1 1,1 2,1"},
    {"two in a row", {3, 3, 2}, "0,0 2,2 0,1", kFromHeader},
    {"a line shorter than the row", kThreeOfFour, "0,1 3,0 0,2 3,3 0,3",
     "M in a row wins, even where the row is longer."},
    {"a gap", kThreeOfFour, "0,0 2,0 0,1 3,2 0,3", kWholeRowSum},
    {"a line beside another mark", kThreeOfFour, "0,0 0,3 0,1 3,0 0,2", kWholeRowSum},
    {"a short diagonal", kThreeOfFour, "0,1 0,0 1,2 3,0 2,3", kShortDiagonal},
    {"the other short diagonal", kThreeOfFour, "1,3 0,0 2,2 1,0 3,1", kShortDiagonal},
    {"an over-long run",
     {5, 5, 3},
     "0,0 2,0 0,1 2,2 0,3 2,4 0,2",
     "A run longer than M wins too: compare with >=, not ==."},
    {"six in a row, from its end", {7, 8, 6}, "2,0 0,0 2,1 0,2 2,2 0,4 2,3 5,5 2,4 6,0 2,5"},
    {"reset keeps the board", {3, 5, 4}, "0,0 reset 2,1 0,0 2,2 0,1 2,3 0,2 2,4"},
});

constexpr auto kHistoryAims = std::to_array<Aim>({
    {"nowhere to go", kSmall, "undo redo jump 0 jump 1 0,0 1,1"},
    {"undo of the first move", kSmall, "0,0 undo"},
    {"a cell that undo has freed", kSmall, "0,0 1,1 undo undo 1,1 0,0"},
    {"an undone mark in a row", kSmall, "0,0 1,0 0,1 undo 2,2 2,0 0,2"},
    {"undone marks in a column", kSmall, "0,1 0,0 2,2 1,0 jump 1 2,0"},
    {"undone marks on a diagonal", kSmall, "0,0 0,1 1,1 jump 0 2,2"},
    {"undone marks on the other diagonal", kSmall, "0,2 0,1 1,1 undo undo undo 2,0"},
    {"redone marks count again", kSmall, "0,0 1,0 0,1 1,1 jump 0 redo jump 4 0,2"},
    {"later moves after a refused one", kSmall, "0,0 1,1 undo 0,0 3,3 redo"},
    {"a refused move is not undone", kSmall, "0,0 1,1 1,1 3,3 undo"},
    {"undo on a wide board", {3, 5, 4}, "2,4 1,3 0,4 undo undo redo"},
});

constexpr auto kPlayersAims = std::to_array<Aim>({
    {"three seats", {4, 4, 3, 3}, "0,0 1,1 2,3 3,0"},
    {"four seats", {5, 5, 3, 4}, "0,0 1,1 2,3 3,0 4,4"},
    {"a draw for three", {2, 3, 3, 3}, "0,0 0,1 0,2 1,0 1,1 1,2"},
    {"reset keeps the seats", {4, 4, 3, 4}, "0,0 reset 0,0 1,1 2,3 3,0"},
    {"undo with three seats", {4, 4, 3, 3}, "0,0 1,1 2,3 undo 3,0 3,1 undo undo 3,3"},
    {"jump with four seats", {4, 4, 3, 4}, "0,0 1,1 2,3 3,0 0,3 jump 1 jump 3 3,3"},
});

}  // namespace

std::vector<TestCase> aimedCases(JudgeLevel level) {
  constexpr std::array<std::span<const Aim>, 5> kByLevel{kBasicAims, kSquareAims, kBoardAims,
                                                         kHistoryAims, kPlayersAims};
  std::vector<TestCase> cases;
  for (const Aim& aim : kByLevel[static_cast<std::size_t>(level)]) {
    const auto [rows, cols, winLength, seats] = aim.table;
    cases.push_back(
        {aim.name, aim.lineAdvice, {rows, cols, winLength, seats}, parseScript(aim.script, {})});
  }
  return cases;
}

std::vector<TestCase> fixedCases(JudgeLevel level) {
  std::vector<TestCase> cases;
  for (int index = 0; index <= static_cast<int>(level); ++index) {
    std::vector<TestCase> added = aimedCases(static_cast<JudgeLevel>(index));
    std::ranges::move(coveringCases(static_cast<JudgeLevel>(index)), std::back_inserter(added));
    // A multimap keeps cases of equal length in their order.
    std::multimap<std::size_t, TestCase> byLength;
    for (const TestCase& testCase : added) byLength.emplace(testCase.commands.size(), testCase);
    for (const auto& [length, testCase] : byLength) cases.push_back(testCase);
  }
  return cases;
}

}  // namespace tictactoe
