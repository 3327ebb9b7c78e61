#include "judge/comparison.h"

#include <fmt/format.h>

#include <algorithm>

#include "judge/test_case.h"
#include "text/text.h"

namespace tictactoe {
namespace {

using OutputLines = std::vector<std::string>;

constexpr std::size_t kMostRowsShown = 24;
constexpr int kMostColumnsShown = 35;

std::string sideBySide(OutputLines expected, OutputLines actual) {
  const std::size_t count = std::max(expected.size(), actual.size());
  expected.resize(count);
  actual.resize(count);

  // Of a long output, show the lines from just before the first difference.
  const std::size_t firstWrong = std::ranges::mismatch(expected, actual).in1 - expected.begin();
  const std::size_t first =
      count <= kMostRowsShown ? 0 : firstWrong - std::min<std::size_t>(firstWrong, 3);
  const std::size_t end = std::min(count, first + kMostRowsShown);
  const int width = std::clamp(displayWidth(expected.front()), 11, kMostColumnsShown);

  std::string text = fmt::format("  {:<{}}   {}\n", "Expected", width, "Actual");
  if (first > 0) text += fmt::format("  (from line {})\n", first + 1);
  for (std::size_t i = first; i < end; ++i) {
    const std::string row = fmt::format("  {:<{}} {} {}", clipped(expected[i], width), width,
                                        expected[i] == actual[i] ? ' ' : '!',
                                        clipped(actual[i].substr(0, 1000), 2 * kMostColumnsShown));
    text += normalised(row).empty() ? "\n" : normalised(row);
  }
  return end < count ? text + fmt::format("  ({} more)\n", counted(count - end, "line")) : text;
}

/// The rest of this file takes outputs whose last line is the status, and the others a board.
bool isLargeBoard(const OutputLines& output) {
  return output.size() > kMostRowsShown || std::ssize(output.front()) > kMostColumnsShown;
}

bool haveBoardsOfOneShape(const OutputLines& expected, const OutputLines& actual) {
  if (expected.size() != actual.size()) return false;
  for (std::size_t row = 0; row + 1 < expected.size(); ++row) {
    if (expected[row].size() != actual[row].size()) return false;
  }
  return true;
}

std::vector<Coord> differingCells(const OutputLines& expected, const OutputLines& actual) {
  std::vector<Coord> cells;
  for (int row = 0; row + 1 < std::ssize(expected); ++row) {
    for (int col = 0; col < std::ssize(expected[row]); ++col) {
      if (expected[row][col] != actual[row][col]) cells.push_back({row, col});
    }
  }
  return cells;
}

/// A few rows and columns from `corner` on, and then the status.
OutputLines excerptFrom(const OutputLines& output, Coord corner) {
  constexpr int kRows = 7;
  constexpr int kColumns = 20;
  const int endRow = std::min(corner.row + kRows, static_cast<int>(output.size()) - 1);
  OutputLines excerpt;
  for (int row = corner.row; row < endRow; ++row) {
    excerpt.push_back(output[row].substr(corner.col, kColumns));
  }
  excerpt.push_back(output.back());
  return excerpt;
}

std::string comparisonOfLargeBoards(const OutputLines& expected, const OutputLines& actual) {
  const std::vector<Coord> differences = differingCells(expected, actual);
  if (differences.empty()) {
    return "The board is right, and is left out here.\n\n" +
           sideBySide({expected.back()}, {actual.back()});
  }
  const Coord first = differences.front();
  const Coord corner{std::max(0, first.row - 3), std::max(0, first.col - 8)};
  return fmt::format(
      "The boards differ in {}, first at {} {}. They are shown from row {} and column {}.\n\n{}",
      counted(differences.size(), "cell"), first.row, first.col, corner.row, corner.col,
      sideBySide(excerptFrom(expected, corner), excerptFrom(actual, corner)));
}

}  // namespace

std::vector<std::string> outputLines(const std::string& output) {
  constexpr std::size_t kMostBytes = 1'100'000;
  std::vector<std::string> lines = split(normalised(output.substr(0, kMostBytes)), '\n');
  lines.pop_back();
  return lines;
}

std::string comparisonOf(const std::string& expectedOutput, const std::string& actualOutput) {
  const OutputLines expected = outputLines(expectedOutput);
  const OutputLines actual = outputLines(actualOutput);
  if (!isLargeBoard(expected)) return sideBySide(expected, actual);
  if (actual.empty()) {
    return fmt::format("It printed no board. The right status is: {}\n", expected.back());
  }
  if (haveBoardsOfOneShape(expected, actual)) return comparisonOfLargeBoards(expected, actual);
  return fmt::format("It should print {} of {}, and then the status. It printed {}.\n\n{}",
                     counted(expected.size() - 1, "row"), counted(expected.front().size(), "cell"),
                     counted(actual.size(), "line"), sideBySide(expected, actual));
}

}  // namespace tictactoe
