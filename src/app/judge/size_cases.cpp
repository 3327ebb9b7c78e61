// Each quantity that a statement names is tried past one digit, past a 64-bit word, past a byte,
// and at its largest, which is also past Python's default recursion depth. The counts of moves and
// of resets go past 16 bits too.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "judge/cases.h"
#include "judge/staged_games.h"
#include "notation/script.h"

namespace tictactoe {
namespace {

constexpr int kLargest = Geometry::kMaxSide;

std::string boardName(const Settings& settings) {
  return fmt::format("{}x{}", settings.rows, settings.cols);
}

void append(std::vector<Command>& commands, const std::string& script) {
  std::ranges::copy(parseScript(script, {}), std::back_inserter(commands));
}

void appendMany(std::vector<Command>& commands, int count, Command::Kind kind) {
  commands.insert(commands.end(), count, Command{kind});
}

/// The same cells, in an order that keeps the runs short until the end: every second cell, then
/// every fourth, and so on. A line scan then costs little, even in a slow language.
std::vector<Coord> inShortRuns(const std::vector<Coord>& cells) {
  std::vector<Coord> ordered;
  for (std::size_t gap = 1; gap <= cells.size(); gap *= 2) {
    for (std::size_t index = gap - 1; index < cells.size(); index += 2 * gap) {
      ordered.push_back(cells[index]);
    }
  }
  return ordered;
}

/// `seat` fills a line that touches the last row or column, where the numbers are largest.
TestCase farWin(const Settings& settings, int seat, int axis) {
  const int length = settings.winLength;
  const Coord step = kFlatAxes[axis];
  const Coord start{settings.rows - 1 - (step.row * (length - 1)),
                    settings.cols - 1 - (std::max(step.col, 0) * (length - 1))};
  std::vector<Coord> cells = cellsFrom(start, step, length);

  // The last move is at the far end of the line or in its middle. On the longest lines it is at
  // either end, so that a scan must go the whole way in one direction.
  const bool isLongest = length >= kLargest - 1;
  const int otherPlace = isLongest ? 0 : length / 2;
  const int lastIndex = (seat + axis) % 2 == 0 ? length - 1 : otherPlace;
  const Coord last = cells[lastIndex];
  cells.erase(cells.begin() + lastIndex);
  if (isLongest) cells = inShortRuns(cells);
  cells.push_back(last);

  return {.name = fmt::format("{} wins {} of {} from {} {}, on {}", "XOYZ"[seat], kAxisNames[axis],
                              length, start.row, start.col, boardName(settings)),
          .settings = settings,
          .commands = sparseGameMarking(settings, seatAt(seat), cells)};
}

/// The seats from `firstSeat` on each win in each direction.
void addWins(std::vector<TestCase>& cases, const Settings& settings, int firstSeat = 0) {
  for (int axis = 0; axis < 4; ++axis) {
    for (int seat = firstSeat; seat < settings.seats; ++seat) {
      cases.push_back(farWin(settings, seat, axis));
    }
  }
}

/// The same with the longest lines. Rows and columns get narrow boards, which are quick to print.
void addLongestWins(std::vector<TestCase>& cases, int seats, int firstSeat) {
  constexpr int kNarrow = 16;
  const std::array<Settings, 4> boardByAxis{{{kNarrow, kLargest, kLargest, seats},
                                             {kLargest, kNarrow, kLargest, seats},
                                             {kLargest, kLargest - 1, kLargest - 1, seats},
                                             {kLargest, kLargest - 1, kLargest - 1, seats}}};
  for (int axis = 0; axis < 4; ++axis) {
    for (int seat = firstSeat; seat < seats; ++seat) {
      cases.push_back(farWin(boardByAxis[axis], seat, axis));
    }
  }
}

/// Rows of `XXOO` and `OOXX` in turn, which hold no line of four. The number of columns must be a
/// multiple of four. The first cell is filled last, so a search for an empty cell ends at once.
TestCase fullBoard(const Settings& settings) {
  std::array<std::vector<Coord>, 2> cellsOfSeat;
  for (int row = settings.rows - 1; row >= 0; --row) {
    for (int col = settings.cols - 1; col >= 0; --col) {
      cellsOfSeat[(row + (col / 2)) % 2].push_back({row, col});
    }
  }
  TestCase draw{.name = "a draw on " + boardName(settings), .settings = settings};
  for (std::size_t round = 0; round < cellsOfSeat[0].size(); ++round) {
    for (const auto& cells : cellsOfSeat) draw.commands.push_back({.coord = cells[round]});
  }
  return draw;
}

/// Marks in the far corner must not survive a reset, and the edges must be where they were.
TestCase edgesAndReset(const Settings& settings) {
  const int row = settings.rows - 1;
  const int col = settings.cols - 1;
  TestCase edges{.name = "the edges and a reset on " + boardName(settings), .settings = settings};
  append(edges.commands, fmt::format("{},{} {},0 0,{} reset", row, col, row, col));
  append(edges.commands, fmt::format("{},0 0,{} {},{} 0,0", row + 1, col + 1, row, col));
  return edges;
}

/// A count of games that wraps round brings the first game's marks back.
TestCase manyResets(int count) {
  TestCase resets{.name = fmt::format("{} resets", count)};
  append(resets.commands, "0,0 1,0 0,1");
  appendMany(resets.commands, count, Command::Kind::Reset);
  append(resets.commands, "0,2 1,1");
  return resets;
}

/// A game of `moveCount` moves, and each way to travel through it. A last move shows the turn.
void addLongHistory(std::vector<TestCase>& cases, int moveCount, int seats) {
  const int side = 2 * static_cast<int>(std::ceil(std::sqrt(moveCount)));
  const Settings settings{side, side, 4, seats};
  std::vector<Command> moves;
  for (const Coord cell : cellsApart(settings, moveCount, {})) moves.push_back({.coord = cell});

  const auto add = [&](const std::string& travel, const std::vector<Command>& commands) {
    TestCase history{.name = fmt::format("{}, after {} moves", travel, moveCount),
                     .settings = settings,
                     .commands = moves};
    std::ranges::copy(commands, std::back_inserter(history.commands));
    append(history.commands, "1,1 redo");
    cases.push_back(std::move(history));
  };
  add("a jump far back", parseScript("jump 2", {}));
  add("a jump far forward",
      parseScript(fmt::format("jump 0 jump {} jump {}", moveCount - 1, moveCount + 1), {}));

  // A program may replay the game for each undo, which would be too slow in a longer one.
  if (moveCount > 300) return;
  const int undoCount = moveCount - 1;
  std::vector<Command> steps;
  appendMany(steps, undoCount, Command::Kind::Undo);
  appendMany(steps, undoCount - 1, Command::Kind::Redo);
  add("undo and redo", steps);
}

void addBasicCases(std::vector<TestCase>& cases) {
  cases.push_back(
      {.name = "cells far off the board",
       .commands = parseScript("10,1 1,10 64,0 0,64 256,0 0,257 -256,2 65536,1 1,65538 2,2", {})});
  for (const int count : {10, 256, 65'536, 99'995}) cases.push_back(manyResets(count));
}

void addSquareCases(std::vector<TestCase>& cases) {
  for (const int side : {12, 70, 300, kLargest}) {
    cases.push_back(edgesAndReset({side, side, side}));
    addWins(cases, {side, side, side});
  }
  for (const int side : {12, 20, 260}) cases.push_back(fullBoard({side, side, side}));
}

void addBoardCases(std::vector<TestCase>& cases) {
  addWins(cases, {20, 30, 12});
  addWins(cases, {90, 80, 70});
  addWins(cases, {280, 290, 270});
  addLongestWins(cases, /*seats=*/2, /*firstSeat=*/0);
  for (const Settings& narrow : {Settings{8, kLargest, 5}, Settings{kLargest, 8, 5}}) {
    addWins(cases, narrow);
    cases.push_back(edgesAndReset(narrow));
    cases.push_back(fullBoard(narrow));
  }
}

void addHistoryCases(std::vector<TestCase>& cases) {
  cases.push_back({.name = "jumps far past the end",
                   .commands = parseScript("0,0 1,1 jump 10 jump 257 jump -255 jump 65537", {})});
  for (const int moveCount : {12, 70, 300, 99'990}) addLongHistory(cases, moveCount, /*seats=*/2);
}

void addPlayersCases(std::vector<TestCase>& cases) {
  addWins(cases, {20, 30, 12, 4}, /*firstSeat=*/2);
  addWins(cases, {90, 80, 70, 4}, /*firstSeat=*/2);
  addWins(cases, {280, 290, 270, 4}, /*firstSeat=*/2);
  addLongestWins(cases, /*seats=*/4, /*firstSeat=*/2);
  addLongHistory(cases, 300, /*seats=*/3);

  // With three seats, a count of moves that wraps round at 16 bits also loses the turn.
  const Settings threeSeats{520, 520, 3, 3};
  TestCase turns{.name = "turns for three, after 66000 moves", .settings = threeSeats};
  for (const Coord cell : cellsApart(threeSeats, 66'000, {})) {
    turns.commands.push_back({.coord = cell});
  }
  cases.push_back(std::move(turns));
}

}  // namespace

std::vector<TestCase> sizeCases(JudgeLevel level) {
  std::vector<TestCase> cases;
  addBasicCases(cases);
  if (level >= JudgeLevel::Square) addSquareCases(cases);
  if (level >= JudgeLevel::Board) addBoardCases(cases);
  if (level >= JudgeLevel::History) addHistoryCases(cases);
  if (level >= JudgeLevel::Players) addPlayersCases(cases);
  for (TestCase& testCase : cases) testCase.isAboutSize = true;
  return cases;
}

}  // namespace tictactoe
